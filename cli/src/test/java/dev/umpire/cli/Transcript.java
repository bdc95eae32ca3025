package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Markdown whose {@code console} blocks hold commands, each after {@code $ }, and all that they print on a terminal
 * without colour. A command may end in {@code | cat} to print to a pipe, or in {@code | head -N}.
 * A line of nothing but {@code ...} stands for any lines. The word {@code data} names a new temporary folder.
 * {@code mvn test -Dumpire.update} writes what is printed now into the files.
 */
final class Transcript {
    private static final Pattern BLOCK =
            Pattern.compile("(?<=```console\n).*?(?=^```)", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern PROMPT = Pattern.compile("^(?=\\$ )", Pattern.MULTILINE);
    private static final Pattern COMMAND = Pattern.compile("\\$ umpire (.*?)(?: \\| (cat|head -(\\d+)))?");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    /** Where the games and programs are that a transcript names without a folder. Tests run in the module's folder. */
    static final String FOLDER = "src/test/resources/investigate/";

    private Transcript() {}

    static void assertTrueToday(Path file, Path scratch) throws IOException {
        String written = Files.readString(file);
        assertThat(written).contains("```console\n$ umpire ");
        String printed = BLOCK.matcher(written)
                .replaceAll(block -> Matcher.quoteReplacement(PROMPT.splitAsStream(block.group())
                        .map(entry -> today(entry, scratch.resolve("data").toString()))
                        .collect(Collectors.joining())));
        if (System.getProperty("umpire.update") == null) {
            assertThat(printed)
                    .as("%s; if the change is meant, add -Dumpire.update", file)
                    .isEqualTo(written);
        } else {
            Files.writeString(file, printed);
        }
    }

    /** A command and its output: as written if that is still true, and otherwise as printed. */
    private static String today(String entry, String data) {
        String line = entry.lines().findFirst().orElseThrow();
        String printed = line + "\n" + output(line, data);
        String pattern = entry.lines()
                .map(each -> each.equals("...") ? "(?s:.*\n)?" : Pattern.quote(each + "\n"))
                .collect(Collectors.joining());
        return printed.matches(pattern) ? entry : printed;
    }

    private static String placed(String word, String data) {
        if (word.equals("data")) {
            return data;
        }
        boolean isOurs = word.endsWith(".game") || (word.matches("[\\w.-]+") && Files.exists(Path.of(FOLDER, word)));
        return word.startsWith("games/") ? "../" + word : isOurs ? FOLDER + word : word;
    }

    private static String output(String line, String data) {
        Matcher command = COMMAND.matcher(line);
        assertThat(command.matches()).as(line).isTrue();
        String[] args = WORD.matcher(command.group(1))
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .map(word -> placed(word, data))
                .toArray(String[]::new);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(command.group(2) == null, false, false);

        int exit = Main.run(args, new Console(InputStream.nullInputStream(), out, err, terminal), Main.COMMANDS);
        Stream<String> results = out.toString(StandardCharsets.UTF_8)
                .lines()
                .limit(command.group(3) == null ? Long.MAX_VALUE : Long.parseLong(command.group(3)));
        return Stream.concat(results, err.toString(StandardCharsets.UTF_8).lines())
                        .map(each -> each.replace("../games/", "games/")
                                        .replace(FOLDER, "")
                                        .replace(data, "data") + "\n")
                        .collect(Collectors.joining())
                + (exit == 0 ? "" : "[exit " + exit + "]\n");
    }
}
