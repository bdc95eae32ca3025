package dev.umpire.cli.command;

import dev.umpire.bruteforce.Budget;
import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.dot.Dot;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.cli.json.ExplainJson;
import dev.umpire.cli.json.Json;
import dev.umpire.cli.text.ExplainText;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.explain.Explainer;
import dev.umpire.verifier.explain.Explanation;
import dev.umpire.verifier.explain.GameGraph;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.oracle.AnswerKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire explain}. */
@Command(name = "explain", description = "Show who wins one position and why: each move's result, and best play.")
public final class ExplainCommand extends SearchCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = Help.FILE)
    private String file = "";

    @Parameters(
            index = "1..*",
            paramLabel = "NAME=VALUE",
            description = "An input, a state or the turn, as in n=4, 'a=[1,2,3]', s=0110 or turn=Bob.")
    private List<String> settings = new ArrayList<>();

    @Option(names = "--reading", paramLabel = "NAME", description = Help.READING)
    private String reading = Rules.STATED;

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Count.class,
            description = "Steps to spend on solving the position. The default, 5e8, takes about 2 s.")
    private long effort = CheckOptions.DEFAULT.effort();

    @Option(
            names = "--against",
            paramLabel = "CLAIM",
            split = ",",
            description = "Beyond search, answer by this claim even if it only holds. Default: the proved claims.")
    private List<String> against = new ArrayList<>();

    @Option(names = "--dot", description = "Print the game graph for Graphviz.")
    private boolean dot;

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    @Override
    Status search(Console console) throws IOException {
        if (dot && json) {
            throw BadInputException.notTogether("--dot", "--json");
        }
        if (!against.isEmpty() && (dot || !reading.equals(Rules.STATED))) {
            throw BadInputException.notTogether("--against", dot ? "--dot" : "--reading");
        }
        GameFile game = GameFiles.load(file);
        TypedFile typed = game.typed();
        Rules rules = typed.reading(reading);
        typed.warnings().forEach(console.err()::println);
        if (dot) {
            return graph(typed, rules, console);
        }
        Explanation explanation = DeepStack.call(() -> {
            Arena arena = HeapOracle.arena(rules, new Budget(), true);
            var position = new Settings(typed, arena, settings);
            if (!rules.isStated()) {
                return Explainer.explain(arena, position, effort);
            }
            try (var key = AnswerKey.of(game, arena, against)) {
                return Explainer.explain(arena, position, effort, key);
            }
        });
        if (json) {
            Json.document(console.out(), out -> ExplainJson.fields(out, rules, explanation));
        } else {
            ExplainText.print(rules, explanation, console);
        }
        console.out().flush();
        explanation.errors().forEach(console.err()::println);
        return console.stop().reason().isPresent() ? explanation.status().and(Status.UNDECIDED) : explanation.status();
    }

    private Status graph(TypedFile typed, Rules rules, Console console) {
        GameGraph graph = DeepStack.call(() -> {
            Arena arena = HeapOracle.arena(rules, new Budget(), true);
            return GameGraph.of(arena, new Settings(typed, arena, settings), effort);
        });
        Dot.lines(rules, graph).forEach(console.out()::println);
        Dot.shortfall(graph).forEach(note -> console.err().println("umpire: " + note));
        return graph.isSolved() ? Status.AS_EXPECTED : Status.UNDECIDED;
    }
}
