package dev.umpire.rules.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.umpire.rules.syntax.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Any text gives a game or a diagnostic, and what passes the type checker compiles and runs. */
class FuzzTest {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\"[^\"\n]*\"|->|\\.\\.|[=!<>]=|//|\\*\\*|\n *|\\S");
    private static final List<List<String>> FILES = Stream.of(
                    Examples.ROOT.resolve("games"), Examples.GOLDEN.resolve("meaning"))
            .flatMap(folder -> Examples.under(folder).stream())
            .map(file -> tokens(Examples.read(file).replaceAll("(?m)(^|\\s)#.*", "")))
            .toList();
    private static final List<String> ODDITIES = List.of(
            "\n",
            "\n  ",
            "\t",
            "\r",
            "\"",
            "'",
            "“",
            "#",
            "\\",
            "\0",
            "\uFEFF",
            "\uD800",
            "\uD835\uDD38",
            "é",
            "≤",
            "−",
            "^",
            "/",
            "=",
            ".",
            "{",
            "[]",
            "()",
            "\"\"",
            "0",
            "-1",
            "1e18",
            "1e19",
            "0x",
            "9223372036854775807",
            "turn",
            "draw",
            "answer",
            "split",
            "can_move",
            "misere",
            "reading r:",
            "..",
            "step",
            "gain",
            "again",
            "[[]]",
            "(1, [])",
            "_",
            "queries",
            "times",
            "result",
            "remoteness",
            "winning");

    @Property(tries = 500, seed = "4", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void mutatedFiles(@ForAll long seed) {
        Statistics.label("valid")
                .collect(runs(mutated(new Random(seed))))
                .coverage(it -> it.check(true).percentage(share -> share > 5));
    }

    @Property(tries = 1000, seed = "4", shrinking = ShrinkingMode.OFF)
    void tokenSoup(@ForAll long seed) {
        runs(soup(new Random(seed)));
    }

    static String mutated(Random random) {
        List<String> original = oneOf(FILES, random);
        List<String> tokens = new ArrayList<>(original);
        for (int i = random.nextInt(2); i >= 0; i--) {
            int at = random.nextInt(tokens.size());
            List<String> other = oneOf(FILES, random);
            int from = random.nextInt(other.size());
            switch (random.nextInt(8)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at, oneOf(ODDITIES, random));
                case 2 -> tokens.set(at, oneOf(ODDITIES, random));
                case 3 -> tokens.addAll(at, other.subList(from, Math.min(other.size(), from + random.nextInt(9))));
                case 4 ->
                    tokens.add("\n"
                            + oneOf(String.join(" ", other).lines().toList(), random)
                                    .strip());
                default -> tokens.set(at, alike(tokens.get(at), random.nextBoolean() ? original : other, random));
            }
        }
        return " " + String.join(" ", tokens);
    }

    /** A word for a word and a symbol for a symbol, which more often gets past the parser. */
    private static String alike(String token, List<String> file, Random random) {
        boolean isWord = Character.isLetterOrDigit(token.charAt(0));
        return oneOf(
                file.stream()
                        .filter(each -> Character.isLetterOrDigit(each.charAt(0)) == isWord)
                        .toList(),
                random);
    }

    static String soup(Random random) {
        var text = new StringBuilder(random.nextBoolean() ? "" : "input n in 1..3\nmove n -> 0 if n > 0\n");
        text.append(oneOf(
                List.of(
                        "",
                        "claim c: ",
                        "move ",
                        "def f(n) = ",
                        "state x = ",
                        "reading r: ",
                        "query q in ",
                        "accept ",
                        "maximise "),
                random));
        for (int i = random.nextInt(16); i > 0; i--) {
            text.append(oneOf(random.nextInt(4) == 0 ? ODDITIES : oneOf(FILES, random), random));
            text.append(random.nextInt(4) == 0 ? "" : " ");
        }
        return text.toString();
    }

    /** Whether the text is a valid file. */
    static boolean runs(String text) {
        var transcript = new StringBuilder();
        assertThatCode(() -> transcript.append(MeaningText.of(() -> new Source("fuzz", text), 20_000)))
                .as(text)
                .doesNotThrowAnyException();
        assertThat(transcript).as(text).containsPattern("^fuzz:\\d+:\\d+: (error|warning): \\S|, stated, position");
        return transcript.indexOf(", stated, position") >= 0;
    }

    private static List<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
