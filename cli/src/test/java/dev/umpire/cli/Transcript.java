package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.cli.command.CheckCommand;
import dev.umpire.cli.command.CompareCommand;
import dev.umpire.cli.command.ExplainCommand;
import dev.umpire.cli.command.GuessCommand;
import dev.umpire.cli.command.Subcommand;
import dev.umpire.cli.command.TableCommand;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Markdown whose {@code console} blocks hold commands, each after {@code $ }, and all that they print on a terminal
 * without colour. A command may end in {@code | cat} to print to a pipe, or in {@code | head -N}.
 * {@code mvn test -Dumpire.update} writes what is printed now into the files.
 */
final class Transcript {
    private static final Pattern BLOCK =
            Pattern.compile("(?<=```console\n).*?(?=^```)", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern COMMAND = Pattern.compile("\\$ umpire (.*?)(?: \\| (cat|head -(\\d+)))?");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    /** Where the games are that a transcript names without a folder. Tests run in the module's folder. */
    static final String FOLDER = "src/test/resources/investigate/";

    private Transcript() {}

    static void assertTrueToday(Path file) throws IOException {
        String written = Files.readString(file);
        assertThat(written).contains("```console\n$ umpire ");
        String printed = BLOCK.matcher(written)
                .replaceAll(block -> Matcher.quoteReplacement(block.group()
                        .lines()
                        .filter(line -> line.startsWith("$ "))
                        .map(line -> line + "\n" + output(line))
                        .collect(Collectors.joining())));
        if (System.getProperty("umpire.update") == null) {
            assertThat(printed)
                    .as("%s; if the change is meant, add -Dumpire.update", file)
                    .isEqualTo(written);
        } else {
            Files.writeString(file, printed);
        }
    }

    private static String output(String line) {
        Matcher command = COMMAND.matcher(line);
        assertThat(command.matches()).as(line).isTrue();
        String[] args = WORD.matcher(command.group(1))
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .map(word -> word.startsWith("games/") ? "../" + word : word.endsWith(".game") ? FOLDER + word : word)
                .toArray(String[]::new);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(command.group(2) == null, false, false);
        List<Class<? extends Subcommand>> commands = List.of(
                CheckCommand.class, TableCommand.class, ExplainCommand.class, CompareCommand.class, GuessCommand.class);
        int exit = Main.run(args, new Console(InputStream.nullInputStream(), out, err, terminal), commands);
        Stream<String> results = out.toString(StandardCharsets.UTF_8)
                .lines()
                .limit(command.group(3) == null ? Long.MAX_VALUE : Long.parseLong(command.group(3)));
        return Stream.concat(results, err.toString(StandardCharsets.UTF_8).lines())
                        .map(each -> each.replace("../games/", "games/").replace(FOLDER, "") + "\n")
                        .collect(Collectors.joining())
                + (exit == 0 ? "" : "[exit " + exit + "]\n");
    }
}
