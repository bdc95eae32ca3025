package dev.umpire.cli.command;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.json.CompareJson;
import dev.umpire.cli.json.Json;
import dev.umpire.cli.text.CompareText;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.compare.Readings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire compare}. */
@Command(name = "compare", description = "Compare a file's readings on its samples, its claims and their answers.")
public final class CompareCommand extends SearchCommand {
    @Parameters(paramLabel = "FILE", description = Help.FILE)
    private String file = "";

    @Option(names = "--upto", paramLabel = "CAPS", description = Help.UPTO)
    private List<String> upto = new ArrayList<>();

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    @Override
    Status search(Console console) throws IOException {
        GameFile game = GameFiles.load(file);
        Rules stated = game.typed().stated();
        if (game.typed().readings().size() == 1
                && stated.samples().isEmpty()
                && stated.claims().isEmpty()) {
            throw InvalidGame.about(
                    file, "there is nothing to compare", "add a `reading` for another way to understand the rules");
        }
        CheckOptions options =
                CheckOptions.DEFAULT.upto(String.join(", ", upto)).showsPlay(json);
        Readings readings = Readings.compare(game, options, List.of());
        if (json) {
            Json.document(console.out(), out -> CompareJson.fields(out, readings));
        } else {
            CompareText.print(readings, console);
        }
        console.out().flush();
        readings.diagnostics().forEach(console.err()::println);
        return readings.status();
    }
}
