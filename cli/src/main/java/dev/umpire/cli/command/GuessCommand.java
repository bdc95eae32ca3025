package dev.umpire.cli.command;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.json.GuessJson;
import dev.umpire.cli.json.Json;
import dev.umpire.cli.text.GuessText;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.guess.GuessListener;
import dev.umpire.verifier.guess.GuessReport;
import dev.umpire.verifier.guess.Guesser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire guess}. */
@Command(name = "guess", description = "Propose a formula for the answer, as a claim, and check it.")
public final class GuessCommand extends SearchCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A .game file. Its claims are ignored.")
    private String file = "";

    @Parameters(index = "1..*", paramLabel = "NAME=VALUE", description = Help.FIXED)
    private List<String> settings = new ArrayList<>();

    @Option(names = "--upto", paramLabel = "CAPS", description = Help.UPTO)
    private List<String> upto = new ArrayList<>();

    @Option(names = "--grundy", description = "Guess the Grundy value instead, and report its period.")
    private boolean grundy;

    @Option(names = "--reading", paramLabel = "NAME", description = Help.READING)
    private String reading = Rules.STATED;

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    @Override
    Status search(Console console) throws IOException {
        GameFile game = GameFiles.load(file);
        Rules rules = game.typed().reading(reading);
        var guesser = new Guesser(
                game,
                CheckOptions.DEFAULT.reading(reading).upto(String.join(", ", upto)),
                Settings.inputs(game.typed(), rules, settings));
        game.typed().warnings().forEach(console.err()::println);
        var text = new GuessText(rules, console);
        GuessListener listener = json ? new GuessListener() {} : text;
        GuessReport report = grundy ? guesser.grundy(listener) : guesser.wins(listener);
        if (json) {
            Json.document(console.out(), out -> GuessJson.fields(out, report));
        } else {
            text.finish(report);
        }
        report.errors().forEach(console.err()::println);
        return report.status();
    }
}
