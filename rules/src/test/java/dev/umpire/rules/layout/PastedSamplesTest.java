package dev.umpire.rules.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these files three single quotes stand for three double ones, and a slash for a new line. */
class PastedSamplesTest {
    private static final String TAKE =
            "input n in 1..99 / move take: n -> n - t for t in 1..2 if t <= n / layout cases: n / ";
    private static final String WITH_MOVE = "accept 'NO' if not wins / accept 'YES', t for t in winning(take) / ";

    @Test
    void eachCaseIsASampleOfEveryReadingInTheOrderOfTheFile() {
        TypedFile file = parse(TAKE + """
                sample n = 9: Second
                sample '''
                    2
                    1
                    3
                ''': '''
                    First
                    Second
                '''
                sample n = 4: First
                reading other:
                    misere
                """);
        assertThat(file.readings())
                .hasSize(2)
                .allSatisfy(rules ->
                        assertThat(samples(rules)).containsExactly("9: Second", "1: First", "3: Second", "4: First"));
    }

    @Test
    void eachQueryIsASample() {
        assertThat(samples(parse("""
                input s in texts("#'", 1..9)
                query k in 1..len(s) times 1..9
                move s -> s[k:] if len(s) >= k
                layout: s; len(queries); queries
                sample '''#'# / 2 / 1 3''': '''First First'''""").stated())).containsExactly("#'# 1: First", "#'# 3: First");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            YES 1 / NO / YES 2       | 1: YES 1; 3: NO; 5: YES 2
            YES / 1 / NO / YES / 2   | 1: YES 1; 3: NO; 5: YES 2
            YES 1 NO YES 2           | 1: YES 1; 3: NO; 5: YES 2
            YES / 2 / NO / YES / 2   | 1: YES 2
            """)
    void answersOfSeveralWordsAreCutByTheirLinesOrByTheRules(String output, String samples) {
        assertThat(samples(parse(TAKE + WITH_MOVE + "sample '''3 / 1 / 3 / 5''': '''" + output + "'''")
                        .stated()))
                .containsExactly(samples.split("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            false | ''' / 2 / 1 /   100 / ''': '''a b''' | 7:3: error: case 2 of 2: `n` is 100, which is not in `1..99`
            false | '''2 / 1 / 2''': '''First'''         | the input asks for 2 answers, but this output has 1 word
            true  | '''3 / 1 / 3 / 3''': '''YES 1 NO'''  | the input asks for 3 answers, but this output has fewer
            true  | '''2 / 3 / 3''': '''NO NO NO'''      | the input asks for 2 answers, but this output has more
            false | '''1 / 1''': First                   | expected the output in triple quotes
            false | '''1 / 1''': '''First                | this text has no closing quotes
            """)
    void aBadSampleIsAnErrorAtItsLine(boolean withMove, String sample, String error) {
        assertThatThrownBy(() -> parse(TAKE + (withMove ? WITH_MOVE : "") + "sample " + sample))
                .hasMessageContaining(error);
    }

    @Test
    void aLayoutIsNeeded() {
        assertThatThrownBy(() -> parse("input n in 1..9 / move n -> 0 if n > 0 / sample '''1''': '''First'''"))
                .hasMessageContaining("3:1: error: a pasted sample is read by the layout, and the file has none");
    }

    private static TypedFile parse(String text) {
        return new TypedFile(new Source("a.game", Layouts.lines(text).replace("'''", "\"\"\"")));
    }

    private static List<String> samples(Rules rules) {
        return rules.samples().stream()
                .map(sample -> rules.inputVariables().stream()
                                .map(input -> printed(sample.inputs().get(input)))
                                .collect(Collectors.joining(" "))
                        + ": " + printed(sample.answer()))
                .toList();
    }

    private static String printed(Expr constant) {
        return ((Expr.Constant) constant).value().printed();
    }
}
