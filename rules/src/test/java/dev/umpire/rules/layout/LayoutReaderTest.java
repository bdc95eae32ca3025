package dev.umpire.rules.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each row of the tables gives a file's statements, an input, and what comes of reading it. */
class LayoutReaderTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "readable.txt", delimiter = '|', quoteCharacter = '\'')
    void readsTheInputsHoweverTheTextWasSaved(String statements, String input, String expected) {
        Arena arena = Layouts.arena(statements);
        String text = Layouts.lines(input);
        for (String saved : List.of(
                text,
                text + "\n",
                "\uFEFF" + text.replace("\n", "\r\n") + "\r\n\r\n",
                "\n  " + text.replace(" ", "\t ").replace("\n", " \n\n"),
                text.replace("\n", "\r").replace(' ', '\u00A0') + "\r\u001A")) {
            assertThat(Layouts.read(arena, saved)).as(saved).isEqualTo(expected);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "malformed.txt", delimiter = '|', quoteCharacter = '\'')
    void badInputNamesTheLineTheCaseAndTheCause(String statements, String input, String expected) {
        assertThatThrownBy(() -> Layouts.read(Layouts.arena(statements), Layouts.lines(input)))
                .isInstanceOfSatisfying(
                        MalformedInputException.class,
                        e -> assertThat(e.line() + ": " + e.getMessage()).isEqualTo(expected));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "unreadable.txt", delimiter = '|', quoteCharacter = '\'')
    void aLayoutWithNoWayBackNamesWhatIsInTheWay(String statements, String input, String expected) {
        assertThatThrownBy(() -> Layouts.read(Layouts.arena(statements), Layouts.lines(input)))
                .isInstanceOfSatisfying(
                        InvalidGame.class,
                        e -> assertThat(e.diagnostics().get(0).cause()).isEqualTo(expected));
    }

    @Test
    void aBlankLineIsAnEmptyValueOnlyWhereNothingElseCouldSaySo() {
        assertThat(Layouts.read(Layouts.arena("input s in texts('ab', 0..3) / layout cases: s"), "3\nab\n\nb\n"))
                .isEqualTo("s=\"ab\"; s=\"\"; s=\"b\"");
        assertThat(Layouts.read(Layouts.arena("input a in lists(1..9, 0..3) / layout cases: a"), "3\n\n1 2\n\n"))
                .isEqualTo("a=[]; a=[1, 2]; a=[]");
    }

    @Test
    void aTextThatMayHoldSpacesTakesItsWholeLine() {
        Arena arena = Layouts.arena("input k in 1..9, g in grids('# ', 2, 3) / layout: k; row for row in g");
        assertThat(Layouts.read(arena, "4\r\n # \r\n# #\r\n")).isEqualTo("k=4 g=[\" # \", \"# #\"]");
    }
}
