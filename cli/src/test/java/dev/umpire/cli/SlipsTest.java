package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a newcomer gets wrong on the command line. */
class SlipsTest {
    private static final String GAME = "input n in 1..9\nmove n -> n - 1 if n > 0\nclaim odd: wins == (n % 2 == 1)\n";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"--html, a.game, b.game, html", "--junit, A.GAME, b.game, xml", "--html, rules.txt, rules.txt, html"})
    void aReportNeverReplacesAGame(String option, String report, String checked, String ending) throws IOException {
        Path victim = Files.writeString(folder.resolve(report), GAME);
        Path game = Files.writeString(folder.resolve(checked), GAME);

        assertThat(Run.umpire("check", option, victim.toString(), game.toString()))
                .isEqualTo(new Run(
                        2,
                        "",
                        "umpire: " + option + " takes the file to write, and " + victim
                                + " is a game's name; give another, as in " + option + " report." + ending + "\n"));
        assertThat(victim).hasContent(GAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            chek a.game      | umpire: there is no command 'chek'~Did you mean: umpire check?~Try 'umpire --help'.
            a.game           | umpire: there is no command 'a.game'~Did you mean: umpire check a.game?~Try 'umpire --help'.
            help check       | umpire: there is no command 'help'~Try 'umpire --help'.
            compare a b      | umpire: 'b' is one argument too many~Try 'umpire compare --help'.
            compare a n=5    | umpire: 'n=5' is one argument too many; each cap follows an --upto~Try 'umpire compare --help'.
            check len(a)=5   | len(a)=5: error: there is no such file~  help: name a .game file here; each cap follows an --upto of its own
            """)
    void aSlipIsNamed(String arguments, String lines) {
        assertThat(Run.umpire(arguments.split(" ", -1))).isEqualTo(new Run(2, "", lines.replace('~', '\n') + "\n"));
    }

    @Test
    void aMissingEndingIsOffered() throws IOException {
        Files.writeString(folder.resolve("take.game"), GAME);
        String name = folder.resolve("take").toString();

        assertThat(Run.umpire("table", name))
                .isEqualTo(new Run(
                        2, "", name + ": error: there is no such file\n  help: did you mean " + name + ".game?\n"));
    }

    @Test
    void rulesThatNeverEndAreSuspected() throws IOException {
        Path game = Files.writeString(folder.resolve("endless.game"), "input n in 1..9\nmove n -> n - 1\n");

        assertThat(Run.umpire("guess", game.toString()).out())
                .containsPattern("at n = 1; play had gone on for [\\d,]+ moves, so a move may lack a condition\\.");
        assertThat(Run.umpire("table", game.toString()).err())
                .containsPattern("after 0 rows; play had gone on for [\\d,]+ moves, so a move may lack a condition\n");
    }
}
