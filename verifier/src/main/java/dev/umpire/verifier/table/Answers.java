package dev.umpire.verifier.table;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.Activity;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.Coverage;
import dev.umpire.verifier.explain.Worth;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Solves a game's inputs or positions in size order, and hands over each row as it comes. */
public final class Answers {
    /** How many rows a table has when neither caps nor the user bound it. */
    private static final int UNCAPPED_ROWS = 1000;

    /** Losing rows can be very rare, so such a table is bounded by the rows that it looks through. */
    private static final int UNCAPPED_TRIES = 10_000;

    /** The cell of a reading whose limits leave the input out. */
    private static final Value NO_ANSWER = Value.of("");

    /**
     * One row.
     *
     * @param key the input, or the position
     * @param cells one for each of {@link Listing#cells}
     */
    public record Entry(Map<String, Value> key, List<Value> cells) {}

    /**
     * How a table ended.
     *
     * @param note why it stops where it does, if that is not plain
     */
    public record End(Status status, Optional<String> note) {}

    private final Arena arena;
    private final Caps caps;
    private final Listing listing;
    private final Inputs inputs;
    private final Reachable reachable;
    private final Coverage coverage;
    private volatile Map<String, Value> lastKey = Map.of();
    private final List<Arena> readings;
    private long rows;
    private long triesLeft = Long.MAX_VALUE;

    public Answers(Arena arena, Caps caps, Listing listing) {
        this.arena = arena;
        this.caps = caps;
        this.listing = listing;
        coverage = Coverage.ofInputs(arena.rules(), caps);
        inputs = arena.inputs(coverage.clipping());
        reachable = new Reachable(arena, inputs, caps);
        readings = listing.readings().stream()
                .map(rules -> HeapOracle.arena(rules, arena.budget(), true))
                .toList();
    }

    /**
     * Lists the first rows, or all within the caps. Without caps, each row may take this much effort. Call it once.
     *
     * @throws InvalidGame for an error while evaluating
     */
    public End list(OptionalLong first, long effort, Consumer<Entry> table) {
        try (inputs;
                reachable) {
            boolean capped = arena.budget()
                    .within(
                            effort,
                            () -> listing.positions()
                                    ? reachable.isCapped()
                                    : caps.bindInputs(arena.rules(), arena.evaluator()));
            long most = first.orElse(capped || listing.losing() ? Long.MAX_VALUE : UNCAPPED_ROWS);
            triesLeft = first.isEmpty() && !capped && listing.losing() ? UNCAPPED_TRIES : Long.MAX_VALUE;
            boolean more = Activity.during(
                    this::progress,
                    () -> arena.withinMemory(
                            () -> fill(most, capped ? Long.MAX_VALUE : effort, first.isEmpty(), table)));
            return new End(Status.AS_EXPECTED, note(more));
        } catch (LimitReached stop) {
            return new End(
                    Status.UNDECIDED,
                    Optional.of(stop.getMessage() + Words.at(key()) + ", after " + Words.count(rows, "row")
                            + (rows == 0 ? Narration.ifRunaway(stop) : "")));
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(Words.forInput(inputs.values())));
        }
    }

    private Optional<String> note(boolean hasMore) {
        if (hasMore || triesLeft == 0) {
            String listed = hasMore
                    ? "first " + Words.count(rows, "row")
                    : "losing ones of the first " + Words.count(UNCAPPED_TRIES, "row");
            return Optional.of("these are the " + listed + "; --first or --upto gives more");
        }
        return rows == 0 ? Optional.of("the table has no row" + coverage.capsInForce()) : Optional.empty();
    }

    /** Returns whether it was asked to look further, and found another row. */
    private boolean fill(long most, long effort, boolean looksFurther, Consumer<Entry> table) {
        for (; rows < most; rows++) {
            Optional<Entry> entry = arena.budget()
                    .within(effort, () -> next() ? Optional.of(new Entry(lastKey, cells())) : Optional.empty());
            if (entry.isEmpty()) {
                return false;
            }

            table.accept(entry.get());
        }
        return looksFurther && arena.budget().within(effort, this::next);
    }

    private String progress() {
        return (lastKey.isEmpty() ? "first row" : "reached " + Words.values(lastKey)) + coverage.capsInForce();
    }

    /** Moves to the next row that is to be listed. */
    private boolean next() {
        while (triesLeft > 0 && (listing.positions() ? reachable.next() : inputs.next())) {
            triesLeft--;
            lastKey = key();
            if (!listing.losing() || Worth.of(arena, position(), false).outcome() == Outcome.LOSS) {
                return true;
            }
        }
        return false;
    }

    private Position position() {
        return reachable.current().orElseGet(() -> arena.start(inputs.bindings()));
    }

    /** Each reading numbers its own variables, so the inputs go by name. */
    private Value answerUnder(Arena reading) {
        var same = new Bindings();
        reading.rules()
                .inputVariables()
                .forEach(input -> same.set(input, Objects.requireNonNull(lastKey.get(input.name()))));
        return reading.brokenLimit(same).isPresent()
                ? NO_ANSWER
                : Value.of(reading.answer(same).printed());
    }

    private Map<String, Value> key() {
        return reachable
                .current()
                .map(position -> listing.key(arena.rules(), position))
                .orElseGet(inputs::values);
    }

    private List<Value> cells() {
        if (!readings.isEmpty()) {
            return readings.stream().map(this::answerUnder).toList();
        }
        List<Value> cells = new ArrayList<>();
        if (listing.positions()) {
            Worth worth = Worth.of(arena, position(), listing.grundy());
            if (worth.finalResult().isPresent()) {
                return List.of(Value.of(worth.finalResult().getAsLong()));
            }
            cells.add(Value.of(worth.result()));
            worth.score().ifPresent(score -> cells.add(Value.of(score)));
            worth.grundy().ifPresent(grundy -> cells.add(Value.of(grundy)));
        } else {
            cells.add(Value.of(arena.answer(inputs.bindings()).printed()));
            if (listing.grundy()) {
                cells.add(Value.of(arena.oracle().ask(Term.GRUNDY, position())));
            }
        }
        return cells;
    }
}
