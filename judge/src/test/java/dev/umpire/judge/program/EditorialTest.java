package dev.umpire.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditorialTest {
    private static final String PYTHON = "```python\nprint(input())\n```\n";
    private static final String CPP =
            "```cpp\n#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }\n```\n";
    private static final String TESTS = "```python\nsys.stdin = io.StringIO('1')\nprint(input())\n```\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Python Solution",
                "# SOLUTION",
                "### Reference implementation (C++)",
                "## Code",
                "Solution\n--------",
                "## **Final `solution`**",
                "## Solution\n### Python",
                "## Idea\n**Solution:**",
                "## Python 解决方案",
                "## 暴力\n**代码实现**：",
                "## Guess by brute force\n<details><summary><b>Solution</b></summary>",
                "## Solution\n<details><summary>Show</summary>"
            })
    void takesTheBlockUnderTheSolutionHeading(String heading) {
        String page = "## Approaches\n" + PYTHON + "\n" + heading + "\n" + PYTHON + "## Test Cases\n" + TESTS;
        assertThat(solution(page).number()).isEqualTo(2);
    }

    @Test
    void passesOverBruteForceFragmentsAndSamples() {
        String page = "## Brute force solution\n" + PYTHON + "## Solution\n```\n3\n1 2 3\n```\n"
                + "```python\nprint('A' if n % 2 else 'B')\n```\n```cpp\ncin >> n;\n```\n" + CPP;
        assertThat(solution(page).describe()).isEqualTo("block 5 (C++, line 16, under \"Solution\")");
    }

    @Test
    void withoutAHeadingTakesTheFirstThatReadsInput() {
        assertThat(solution("```python\nx = 1\n```\n" + TESTS + CPP + PYTHON).number())
                .isEqualTo(3);
    }

    @Test
    void aSolutionNeedNotReadItsInput() {
        assertThat(solution("## Idea\n" + PYTHON + "## Solution\n```python\nprint('Alice')\n```\n")
                        .number())
                .isEqualTo(2);
    }

    @Test
    void metadataAndCommentsAreNotPartOfThePage() {
        String page = "---\ntitle: \"A wrong solution\"\n---\n<!--\n" + CPP + "-->\n" + PYTHON;
        assertThat(solution(page).describe()).isEqualTo("block 1 (Python, line 10)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Python3 | print(input()) | PYTHON",
                "py title=\"a.py\" | print(input()) | PYTHON",
                "{.python} | print(input()) | PYTHON",
                "'' | print(input()) | PYTHON",
                "c++17 | int main() {} | CPP",
                "c | int main() {} | C",
                "c | using namespace std; | CPP",
                "text | int main() {} | CPP",
                "'' | public static void main(String[] a) {} | JAVA"
            })
    void knowsTheLanguageByTagOrLook(String tag, String code, Language language) {
        assertThat(solution("## Solution\n~~~" + tag + "\n" + code + "\n~~~\n").language())
                .contains(language);
    }

    @Test
    void fencesMayBeRunIntoTheTextAroundThem() {
        String page = "Input:```\n1\n```so.\n## Python 解决方案" + PYTHON.strip() + "It works.\n## 测试用例" + TESTS;
        assertThat(solution(page).describe()).isEqualTo("block 2 (Python, line 4, under \"Python 解决方案\")");
        assertThat(solution(page).code()).isEqualTo("print(input())\n");
    }

    @Test
    void fencesInListsAndLongerFencesAreLeftAlone() {
        String page = "````markdown\n```text\n```\n````\n1. ```python\n   print(input())\n   ```\n";
        assertThat(solution(page).describe()).isEqualTo("block 2 (Python, line 5)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void oneLineMayCloseABlockAndOpenTheNext(int samples) {
        String page =
                "`n` in:```\n1\n```out:```\nBob\n```So.\n\n".repeat(samples) + "## Code" + PYTHON + "## Tests" + TESTS;
        assertThat(solution(page).number()).isEqualTo(2 * samples + 1);
        assertThat(solution(page).line()).isEqualTo(6 * samples + 1);
        assertThat(solution(page).code()).isEqualTo("print(input())\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aClosingFenceMayTouchTheLastLine(int samples) {
        String page =
                "### In\n```\n1\n```\n### Out\n```\nBob```\n\n".repeat(samples) + "## Code\n```py\nprint(input())```";
        assertThat(solution(page).number()).isEqualTo(2 * samples + 1);
        assertThat(solution(page).code()).isEqualTo("print(input())\n");
    }

    @Test
    void aBlockThatIsNeverClosedEndsWhereAProgramStarts() {
        assertThat(solution("```\n1 2\n\nAnd so:\n" + CPP).describe()).isEqualTo("block 2 (C++, line 5)");
    }

    @ParameterizedTest
    @CsvSource({"'=== Python', '    '", "'* a', '    '", "'<div>', '\t'", "'> a', '> '", "'1. a', '   '"})
    void aBlockMayBeIndentedOrQuoted(String before, String margin) {
        String block = "```py\nif input():\n    print(1)\n```".replaceAll("(?m)^", margin);
        assertThat(solution(before + "\n\n" + block + "\nMore.\n").code()).isEqualTo("if input():\n    print(1)\n");
    }

    @Test
    void backticksInTextAndInCodeAreNotFences() {
        String code = "# see ```\n\n#```\nprint(input(), '```')\n";
        String page = "So ```x = 1```\n\n```y = 2``` too. A block starts with ```\n\n```python\n" + code + "```\n";
        assertThat(solution(page).describe()).isEqualTo("block 1 (Python, line 5)");
        assertThat(solution(page).code()).isEqualTo(code);
    }

    @Test
    void aSummaryHeadsOnlyItsOwnSection() {
        String page = "## Solution\n<details><summary>Brute force</summary>\n\n" + PYTHON + "</details>\n\n" + PYTHON;
        assertThat(solution(page).number()).isEqualTo(2);
        assertThat(new Editorial("a.md", page).block(1).place()).contains("Solution");
    }

    @Test
    void anExtractWithAMainIsNotTheWholeProgram() {
        assertThat(solution("## Code\n```cpp\nint main() { cin >> n; cout << n; }\n```\n" + CPP)
                        .number())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"'Contest 120B, halving', 3", "Two piles, 2", "Nim, 1", "Contest 20B, 1", "(, 1"})
    void onAPageOfSeveralProblemsTheTitleChooses(String title, int number) {
        String page = Stream.of("1120B Minimum", "120B2: Two Piles", "CF120B")
                .map(heading -> "## " + heading + "\n### Code\n" + PYTHON)
                .collect(Collectors.joining());
        assertThat(new Editorial("a.md", page).solution(title).number()).isEqualTo(number);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "py   | print(input())                    |",
                "py   | def wins(n): return n > 1         | it prints nothing",
                "py   | print(wins(5))                    | it reads no input",
                "py   | sys.stdin = io.StringIO(text)     | it supplies its own input",
                "java | class Solution {}                 | it has no `main`",
                "cpp  | int main() { cout << getchar(); } | it includes no header"
            })
    void saysWhatABlockLacks(String tag, String code, @Nullable String doubt) {
        Block block = new Editorial("a.md", "```" + tag + "\n" + code + "\n```").block(1);
        assertThat(block.doubt()).isEqualTo(Optional.ofNullable(doubt));
    }

    @Test
    void listsTheOtherSolutions() {
        var page = new Editorial("a.md", "## Solution\n" + PYTHON + "Corrected:\n" + PYTHON + "## Tests\n" + TESTS);
        assertThat(page.rivalsOf(page.solution("A game")))
                .extracting(Block::number)
                .containsExactly(2);
    }

    @Test
    void aPageWithNothingToRunSaysWhatItHas() {
        assertThatThrownBy(() -> solution("Only words.\n\n    indented()\n"))
                .hasMessage("a.md has no fenced code block");
        assertThatThrownBy(() -> solution("## Example\n```\n1 2\n```\n"))
                .hasMessage("a.md has no program under a solution heading, and none that reads input");
        assertThatThrownBy(() -> solution("## Code\n```go\nfunc main() {}\n```\n"))
                .hasMessage("a.md: block 1 (go, line 2, under \"Code\") is not C++, C, Python or Java");
        assertThatThrownBy(() -> solution("## Solution\n```rust\nfn main() {}\n```\n## Tests\n" + TESTS))
                .hasMessageStartingWith(
                        "a.md: block 1 (rust, line 2, under \"Solution\") is not C++, C, Python or Java");
        assertThatThrownBy(() -> new Editorial("a.md", PYTHON).block(2))
                .hasMessage("a.md has no block 2; --block N picks one of:\n  block 1 (Python, line 1)");
    }

    private static Block solution(String page) {
        return new Editorial("a.md", page).solution("A game");
    }
}
