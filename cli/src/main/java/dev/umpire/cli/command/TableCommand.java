package dev.umpire.cli.command;

import dev.umpire.bruteforce.Budget;
import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.table.Answers;
import dev.umpire.verifier.table.Grid;
import dev.umpire.verifier.table.Listing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire table}. */
@Command(
        name = "table",
        description = "Print a game's answers in size order, within its caps. A terminal gets a grid for two ints.")
public final class TableCommand extends SearchCommand {
    private static final int LONGEST_PERIOD = 1000;

    @Parameters(index = "0", paramLabel = "FILE", description = Help.FILE)
    private String file = "";

    @Parameters(index = "1..*", paramLabel = "NAME=VALUE", description = Help.FIXED)
    private List<String> settings = new ArrayList<>();

    @Option(names = "--first", paramLabel = "N", converter = Count.class, description = "Stop after N rows.")
    private @Nullable Long first;

    @Option(names = "--upto", paramLabel = "CAPS", description = Help.UPTO)
    private List<String> upto = new ArrayList<>();

    @Option(
            names = "--reading",
            paramLabel = "NAME",
            description = "Use this reading of the rules; all gives each a column.")
    private String reading = Rules.STATED;

    @Option(names = "--grundy", description = "Add Grundy values.")
    private boolean grundy;

    @Option(names = "--positions", description = "List the positions that play reaches, instead of the inputs.")
    private boolean positions;

    @Option(names = "--losing", description = "List only what the player to move loses.")
    private boolean losing;

    @Option(names = "--wrap", paramLabel = "P", converter = Count.class, description = "Fold one int into lines of P.")
    private @Nullable Long wrap;

    @Option(names = "--csv", description = "Print CSV.")
    private boolean csv;

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    /** Solves the rows, and hands each to a consumer. */
    interface RowSource {
        void each(Consumer<Answers.Entry> consumer);
    }

    private Answers.End end = new Answers.End(Status.AS_EXPECTED, Optional.empty());
    private List<Diagnostic> errors = List.of();

    @Override
    Status search(Console console) throws IOException {
        if (csv && json) {
            throw BadInputException.notTogether("--csv", "--json");
        }
        GameFile game = GameFiles.load(file);
        boolean isEach = reading.equals(CheckOptions.ALL_READINGS);
        Rules rules = game.typed().reading(isEach ? Rules.STATED : reading);
        Map<String, Value> fixed = Settings.inputs(game.typed(), rules, settings);
        List<Cap> caps = game.caps(String.join(", ", upto));
        var listing =
                new Listing(positions, grundy, losing, isEach ? game.typed().readings() : List.of());
        List<Variable> keys = listing.keys(rules).stream()
                .filter(key -> !fixed.containsKey(key.name()))
                .toList();
        requireFit(rules, keys);
        game.typed().warnings().forEach(console.err()::println);
        RowSource rows = consumer -> solve(rules, arena -> arena.caps(caps).fixing(fixed), listing, consumer);
        var printer = new TableRows(rules, listing, console);
        if (json) {
            printer.json(rows);
        } else if (csv) {
            printer.csv(rows);
        } else if (wrap != null) {
            List<Answers.Entry> entries = new ArrayList<>();
            rows.each(entries::add);
            Grid.folded(keys.get(0), wrap, entries)
                    .lines(Integer.MAX_VALUE, Integer.MAX_VALUE)
                    .forEach(console.out()::println);
        } else if (console.isTerminal() && areInts(keys, 2) && !losing && !isEach) {
            printer.grid(keys, rows, first != null || !upto.isEmpty());
        } else {
            rows.each(printer::add);
            printer.flush();
        }
        console.out().flush();
        end.note().ifPresent(note -> console.err().println("umpire: " + note));
        errors.forEach(console.err()::println);
        return end.status();
    }

    private void requireFit(Rules rules, List<Variable> keys) {
        if (reading.equals(CheckOptions.ALL_READINGS) && (grundy || positions || losing || wrap != null)) {
            throw BadInputException.notTogether(
                    "--reading all", grundy ? "--grundy" : positions ? "--positions" : losing ? "--losing" : "--wrap");
        }
        if (losing && rules.mechanics().goal().isPresent()) {
            throw new BadInputException(
                    "--losing needs a game that is won or lost, and this one is played for its `result`");
        }
        Optional<String> whyNoGrundy = rules.mechanics().whyNoGrundy();
        if (grundy && whyNoGrundy.isPresent()) {
            throw new BadInputException("--grundy needs an impartial game in normal play, and " + whyNoGrundy.get());
        }
        if (wrap == null) {
            return;
        }
        if (csv || json) {
            throw BadInputException.notTogether("--wrap", csv ? "--csv" : "--json");
        }
        if (wrap > LONGEST_PERIOD) {
            throw new BadInputException("--wrap takes a period of at most " + LONGEST_PERIOD + ", not " + wrap);
        }
        if (!areInts(keys, 1)) {
            boolean positionsFit = areInts(new Listing(true, false).keys(rules), 1);
            throw new BadInputException("--wrap folds one int, and this table has "
                    + keys.stream().map(key -> key.type() + " " + key.name()).collect(Collectors.joining(", "))
                    + (positionsFit ? "; add --positions" : ""));
        }
    }

    private static boolean areInts(List<Variable> keys, int count) {
        return keys.size() == count && keys.stream().allMatch(key -> key.type() == ValueType.INT);
    }

    /** An error ends the table and keeps the rows before it. */
    private void solve(Rules rules, Function<Arena, Caps> caps, Listing listing, Consumer<Answers.Entry> consumer) {
        long[] count = {0};
        try {
            end = DeepStack.call(() -> {
                Arena arena = HeapOracle.arena(rules, new Budget(), true);
                arena.prepare(List.of());
                return new Answers(arena, caps.apply(arena), listing)
                        .list(
                                first == null ? OptionalLong.empty() : OptionalLong.of(first),
                                CheckOptions.DEFAULT.effort(),
                                entry -> {
                                    if (wrap != null && ++count[0] > Grid.MOST_ROWS) {
                                        throw new BadInputException("--wrap folds at most "
                                                + Words.count(Grid.MOST_ROWS, "row") + "; ask for fewer with --first");
                                    }
                                    consumer.accept(entry);
                                });
            });
        } catch (InvalidGame invalid) {
            end = new Answers.End(Status.BAD_INPUT, Optional.empty());
            errors = invalid.diagnostics();
        }
    }
}
