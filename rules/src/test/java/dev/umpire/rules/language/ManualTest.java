package dev.umpire.rules.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples in docs/language.md do what the page says. */
class ManualTest {
    private static final String PAGE = Examples.read(Examples.ROOT.resolve("docs/language.md"));

    @Test
    void everyGameGivesTheErrorsShownOrMeetsItsExpectations() {
        for (MatchResult block : matches("(?s)```game\n(.*?)```(?:\n\n```text\n(.*?)```)?", PAGE)) {
            String game = block.group(1);
            String transcript = MeaningText.of(game);
            if (block.group(2) != null) {
                assertThat(transcript).isEqualTo(block.group(2));
                continue;
            }
            assertThat(transcript).doesNotContain("error:", "warning:").doesNotContainPattern("sample: (?!passes)");
            String stated = transcript.split("\n(?! )")[0];
            for (MatchResult claim : matches("claim (\\w+).*?(?: at (.*)| expect (proved))?:", game)) {
                String result = claim.group(2) != null
                        ? "false at {" + claim.group(2).replace(" = ", "=") + "}"
                        : claim.group(3) != null ? "true in all " : "true in ";
                assertThat(stated).contains("  " + claim.group(1) + ": " + result);
            }
        }
    }

    @Test
    void everyExpressionHasTheValueShown() {
        String table =
                matches("(?s)\\| Example \\| Value \\|.*?\n\n", PAGE).get(0).group();
        for (MatchResult row : matches("\\| `(.*)` \\| `(.*)` \\|", table)) {
            assertThat(MeaningText.of("input n in [0]\nmove n -> n\nanswer " + row.group(1)))
                    .as(row.group(1))
                    .endsWith("first: {n=0} " + row.group(2) + "\n");
        }
    }

    private static List<MatchResult> matches(String pattern, String text) {
        List<MatchResult> found =
                Pattern.compile(pattern).matcher(text).results().toList();
        assertThat(found).as(pattern).isNotEmpty();
        return found;
    }
}
