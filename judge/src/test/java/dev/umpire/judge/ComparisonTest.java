package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final List<List<String>> ANSWERS = each("Stan wins", "", "7");

    private static List<List<String>> each(String... answers) {
        return Stream.of(answers).map(List::of).toList();
    }

    @Test
    void anyRightOutputWillDoEvenIfItStartsLikeAnother() {
        List<List<String>> answers = List.of(List.of("1", "1 2"), List.of("2 2", "3"));
        for (String right : List.of("1 2 2", "1 3", "1 2 3", "1 2 2 2")) {
            assertThat(Comparison.TOKENS.firstWrong(answers, right)).as(right).isEmpty();
        }
        assertThat(Comparison.TOKENS.firstWrong(answers, "2 3")).hasValue(0);
        assertThat(Comparison.TOKENS.firstWrong(answers, "1 2")).hasValue(1);
    }

    @Test
    void tokensIgnoreAsciiCaseAndAllSpacing() {
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, " STAN\r\n\twins 7")).isEmpty();
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, "Stanwins 7")).hasValue(0);
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, "Stan wins 70")).hasValue(2);
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, "Stan wins 07")).hasValue(2);
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, "Stan wins")).hasValue(2);
        assertThat(Comparison.TOKENS.firstWrong(ANSWERS, "Stan wins 7 7")).hasValue(2);
    }

    @Test
    void otherLettersKeepTheirCaseAndBadBytesMatchNothing() {
        assertThat(Comparison.TOKENS.firstWrong(each("Да"), bytes("Да\n"))).isEmpty();
        assertThat(Comparison.TOKENS.firstWrong(each("Да"), bytes("да\n"))).hasValue(0);
        assertThat(Comparison.TOKENS.firstWrong(each("\ufffd"), "\u00ff")).hasValue(0);
    }

    @Test
    void exactWantsEveryByte() {
        assertThat(Comparison.EXACT.firstWrong(ANSWERS, "Stan wins\n\n7\n")).isEmpty();
        assertThat(Comparison.EXACT.firstWrong(ANSWERS, "stan wins\n\n7\n")).hasValue(0);
        assertThat(Comparison.EXACT.firstWrong(ANSWERS, "Stan wins\n\r\n7\n")).hasValue(1);
        assertThat(Comparison.EXACT.firstWrong(ANSWERS, "Stan wins\n\n7")).hasValue(2);
    }

    @Property(seed = "7", tries = 2000)
    void tokensAgreeWithSplitting(
            @ForAll @Chars({'a', 'A', 'b', ' '}) @StringLength(max = 3) String first,
            @ForAll @Chars({'a', 'b', ' '}) @StringLength(max = 2) String second,
            @ForAll @Chars({'a', 'B', ' ', '\n'}) @StringLength(max = 5) String output) {
        assertThat(Comparison.TOKENS.firstWrong(each(first, second), output).isEmpty())
                .isEqualTo(words(first + " " + second).equals(words(output)));
    }

    private static String words(String text) {
        return text.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    private static String bytes(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }
}
