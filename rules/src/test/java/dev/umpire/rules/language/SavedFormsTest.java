package dev.umpire.rules.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.umpire.rules.syntax.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A file as people really save it reads as the clean one does. */
class SavedFormsTest {
    private static final String CLEAN = """
            game "Игра"
            players Zoé, 小明
            input n in 0..9

            move take: n -> n - t  # one or two
              for t in 1..2 if t <= n
            reading last:
              misere
            claim thirds: (winner == Zoé) == (n % 3 != 0)
            """;
    private static final String MEANING = """
            Игра, stated, position [n]
              first: {n=0} 小明, {n=1} Zoé, {n=2} Zoé, {n=3} 小明, {n=4} Zoé, {n=5} Zoé
              thirds: true in all 10
            Игра, last, position [n]
              first: {n=0} Zoé, {n=1} 小明, {n=2} Zoé, {n=3} Zoé, {n=4} 小明, {n=5} Zoé
              thirds: false at {n=0}
            """;

    @TempDir
    Path folder;

    static List<Named<byte[]>> forms() {
        return List.of(
                utf8("clean", CLEAN),
                utf8("CRLF", CLEAN.replace("\n", "\r\n")),
                utf8("CR", CLEAN.replace("\n", "\r")),
                utf8("byte order mark", "\uFEFF" + CLEAN),
                named("UTF-16LE", ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_16LE)),
                named("UTF-16BE", ("\uFEFF" + CLEAN).getBytes(UTF_16BE)),
                utf8("tabs", CLEAN.replace("  ", "\t")),
                utf8("non-breaking spaces", CLEAN.replace(' ', '\u00A0')),
                utf8("zero-width spaces", CLEAN.replace(" ", " \u200B")),
                utf8("indented", CLEAN.indent(4)),
                utf8("trailing spaces", CLEAN.replace("\n", " \n \n")),
                utf8("no last line break", CLEAN.strip()),
                utf8("decomposed accents", Normalizer.normalize(CLEAN, Normalizer.Form.NFD)),
                utf8(
                        "typeset",
                        CLEAN.replace("\"Игра\"", "“Игра”")
                                .replace("->", "→")
                                .replace("-", "−")
                                .replace("<=", "≤")
                                .replace("!=", "≠")),
                named(
                        "a comment in Latin-1",
                        (new String(CLEAN.getBytes(UTF_8), ISO_8859_1) + "# misère").getBytes(ISO_8859_1)));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsAsTheCleanFile(byte[] bytes) throws IOException {
        assertThat(transcript(bytes)).isEqualTo(MEANING);
    }

    @Test
    void otherEncodingsAreRefusedAndNotGuessed() throws IOException {
        assertThat(transcript(CLEAN.getBytes(ISO_8859_1))).contains(":2:11: error: this is not valid UTF-8");
        assertThat(transcript(CLEAN.getBytes(UTF_16LE))).contains(":1:2: error: this is not a text file in UTF-8");
    }

    @Test
    void whatCannotBeReadIsNamed() {
        Path missing = folder.resolve("missing.game");
        assertThat(MeaningText.of(() -> Source.read(missing), 0))
                .isEqualTo(missing + ": error: there is no such file\n");
        assertThat(MeaningText.of(() -> Source.read(folder), 0)).startsWith(folder + ": error: ");
    }

    private static Named<byte[]> utf8(String name, String text) {
        return named(name, text.getBytes(UTF_8));
    }

    private String transcript(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("saved.game"), bytes);
        return MeaningText.of(() -> Source.read(file), 1_000_000);
    }
}
