package dev.umpire.judge.program;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown page, and which of its blocks is the solution. */
final class Editorial {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final Pattern SOLUTION = Pattern.compile(
            "\\b(solutions?|code|implementations?|program)\\b|solución|lösung|решение|giải pháp|lời giải"
                    + "|解决方案|解法|题解|代码|代碼|正解|实现|程序|解答|実装|コード|ソリューション|코드|풀이",
            FLAGS);
    private static final Pattern ASIDE = Pattern.compile(
            "\\b(brute|bruteforce|na[iï]ve|slow|wrong|incorrect|buggy|tests?|testing|stress|generator|checker|pseudo"
                    + "|pseudocode|template|alternative)\\b|暴力|测试|对拍|打表|テスト",
            FLAGS);
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "rust|rs|go|golang|kotlin|kt|javascript|js|typescript|ts|csharp|cs|c#|ruby|rb|haskell|hs|scala|swift"
                    + "|pascal|php|perl|ocaml|julia|lua|nim|d");
    private static final Pattern PROBLEM_NUMBER = Pattern.compile("\\d{3,}[A-Za-z]?\\d?");

    /** How a block comes to be taken, the best reason first. */
    private enum Rank {
        UNDER_SOLUTION_HEADING,
        WITHIN_SOLUTION_SECTION,
        /** Some games are always won by the same player. */
        SOLUTION_THAT_READS_NOTHING,
        READS_INPUT,
        FRAGMENT_OF_SOLUTION,
        FRAGMENT_THAT_READS_INPUT,
        SOLUTION_IN_OTHER_LANGUAGE,
        ASIDE_THAT_READS_INPUT,
        NEVER
    }

    private final String name;
    private final List<Block> blocks;

    Editorial(String name, String page) {
        this.name = name;
        this.blocks = Blocks.of(page);
        if (blocks.isEmpty()) {
            throw new CannotJudge(name + " has no fenced code block");
        }
    }

    /**
     * The block under the solution heading, or else the first that reads input.
     *
     * @param problem the game's title, which chooses among equals on a page about several problems
     */
    Block solution(String problem) {
        Pattern names = namesOf(problem);
        Block best = Collections.min(
                blocks,
                Comparator.comparing(Editorial::rank)
                        .thenComparing(block -> block.headings().stream().noneMatch(heading -> says(names, heading))));
        if (rank(best) == Rank.NEVER) {
            throw new CannotJudge(
                    name + " has no program under a solution heading, and none that reads input" + choices());
        }
        return runnable(best);
    }

    /** The block with this number, counted from 1. */
    Block block(int number) {
        if (number < 1 || number > blocks.size()) {
            throw new CannotJudge(name + " has no block " + number + choices());
        }
        return runnable(blocks.get(number - 1));
    }

    /** The other blocks that look like whole solutions. */
    List<Block> rivalsOf(Block taken) {
        return blocks.stream()
                .filter(block -> block.number() != taken.number() && rank(block).compareTo(Rank.READS_INPUT) <= 0)
                .toList();
    }

    private Block runnable(Block block) {
        if (block.language().isEmpty()) {
            throw new CannotJudge(name + ": " + block.describe() + " is not C++, C, Python or Java" + choices());
        }
        return block;
    }

    private String choices() {
        String runnable = blocks.stream()
                .filter(block -> block.language().isPresent())
                .map(block -> "\n  " + block.describe())
                .collect(Collectors.joining());
        return runnable.isEmpty() ? "" : "; --block N picks one of:" + runnable;
    }

    private static Rank rank(Block block) {
        // The nearest heading that says anything decides.
        int depth = 0;
        List<String> headings = block.headings();
        while (depth < headings.size() && !says(ASIDE, headings.get(depth)) && !says(SOLUTION, headings.get(depth))) {
            depth++;
        }
        boolean isAside = block.feedsItself() || (depth < headings.size() && says(ASIDE, headings.get(depth)));
        boolean isSolution = !isAside && depth < headings.size();
        if (block.language().isEmpty()) {
            return isSolution && OTHER_LANGUAGE.matcher(block.tag()).matches()
                    ? Rank.SOLUTION_IN_OTHER_LANGUAGE
                    : Rank.NEVER;
        }
        if (isAside) {
            return block.readsInput() ? Rank.ASIDE_THAT_READS_INPUT : Rank.NEVER;
        }
        boolean isUnderHeading = isSolution && depth == 0;
        if (block.isWhole() && block.readsInput()) {
            return isUnderHeading
                    ? Rank.UNDER_SOLUTION_HEADING
                    : isSolution ? Rank.WITHIN_SOLUTION_SECTION : Rank.READS_INPUT;
        }
        if (isUnderHeading) {
            // What branches without reading is an extract of a program.
            return block.isWhole() && !block.code().matches("(?s).*\\b(if|for)\\b.*")
                    ? Rank.SOLUTION_THAT_READS_NOTHING
                    : Rank.FRAGMENT_OF_SOLUTION;
        }
        return block.readsInput() ? Rank.FRAGMENT_THAT_READS_INPUT : Rank.NEVER;
    }

    /** Finds the whole title, or a problem's number from it, such as 1537D. */
    private static Pattern namesOf(String title) {
        Stream<String> numbers =
                PROBLEM_NUMBER.matcher(title).results().map(number -> "(?<!\\d)" + number.group() + "(?!\\w)");
        return Pattern.compile(
                Stream.concat(Stream.of("(?<!\\w)" + Pattern.quote(title) + "(?!\\w)"), numbers)
                        .collect(Collectors.joining("|")),
                FLAGS);
    }

    private static boolean says(Pattern words, String heading) {
        return words.matcher(heading).find();
    }
}
