package dev.umpire.rules.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A file at each stated limit works, and one just past it is refused. */
class LimitsTest {
    private static final String GAME = "input n in 1..1\nmove n -> 0 if n > 0\n";
    private static final String TRUE = "claim c: true\n";

    static List<Arguments> limits() {
        return List.of(
                limit("larger than the limit of 1 MiB", 1 << 20, n -> TRUE + "#".repeat(n - (GAME + TRUE).length())),
                limit("nested deeper than the limit of 200", 200, n -> claim("(".repeat(n) + "true" + ")".repeat(n))),
                limit("nested deeper than the limit of 200", 200, n -> claim("not ".repeat(n) + "false or true")),
                limit("nested deeper than the limit of 200", 200, n -> claim("true" + " if true".repeat(n))),
                limit("more operators than the limit of 2000", 2000, n -> claim("0 < 1" + " + 1".repeat(n - 1))),
                limit("more statements than the limit of 2000", 2000, n -> TRUE + "require true\n".repeat(n - 3)),
                limit("inputs and states than the limit of 50", 50, n -> TRUE + each(n - 1, "state x# = 0\n")),
                limit("more parameters than the limit of 50", 50, n -> TRUE + "def f(" + each(n, "x#,") + ") = 0"),
                limit("more readings than the limit of 32", 32, n -> TRUE + each(n, "reading r#: normal\n")),
                limit(
                        "nested deeper than the limit of 500000",
                        500_000,
                        n -> "def f(k) = k == 1 or f(k - 1)\n" + claim("f(" + n + ")")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("limits")
    void isExact(String refusal, int most, IntFunction<String> statements) {
        assertThat(MeaningText.of(GAME + statements.apply(most))).contains("c: true in all 1");
        assertThat(MeaningText.of(GAME + statements.apply(most + 1))).contains(refusal);
    }

    @Test
    void valuesPastTheirLimitsStopEvaluation() {
        assertThat(MeaningText.of(GAME + claim("[0] * 10000001 != []"))).contains("the limit of 10000000");
        assertThat(MeaningText.of(GAME + claim("prime_count(10**12 + 1) > 0"))).contains("stops at 10^12");
    }

    @Test
    void aRuleTooLargeToCompileIsAnErrorAtThatRule() {
        assertThat(MeaningText.of(GAME + claim("[" + "n, ".repeat(20_000) + "] != []")))
                .contains("test.game:3:10: error: this is too large to compile");
    }

    @Test
    void atMostTwentyErrorsAreReported() {
        for (String statement : List.of("oops\n", "require oops\n")) {
            assertThat(MeaningText.of(GAME + statement.repeat(30)).lines().filter(line -> line.contains(": error: ")))
                    .hasSize(20);
        }
    }

    private static Arguments limit(String refusal, int most, IntFunction<String> statements) {
        return arguments(refusal, most, statements);
    }

    private static String claim(String condition) {
        return "claim c: " + condition + "\n";
    }

    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }
}
