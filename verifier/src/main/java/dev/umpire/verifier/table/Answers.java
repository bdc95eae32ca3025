package dev.umpire.verifier.table;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Activity;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Term;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.Coverage;
import dev.umpire.verifier.explain.Worth;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Solves a game's inputs or positions in size order, and hands over each row as it comes. */
public final class Answers {
    /** How many rows a table has when neither caps nor the user bound it. */
    private static final int UNCAPPED_ROWS = 1000;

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
    private long rows;

    public Answers(Arena arena, Caps caps, Listing listing) {
        this.arena = arena;
        this.caps = caps;
        this.listing = listing;
        coverage = Coverage.ofInputs(arena.rules(), caps);
        inputs = arena.inputs(coverage.clipping());
        reachable = new Reachable(arena, inputs, caps);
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
            long most = first.orElse(capped ? Long.MAX_VALUE : UNCAPPED_ROWS);
            boolean more = Activity.during(
                    this::progress,
                    () -> arena.withinMemory(
                            () -> fill(most, capped ? Long.MAX_VALUE : effort, first.isEmpty(), table)));
            return new End(
                    Status.AS_EXPECTED,
                    Optional.of("these are the first " + Words.count(rows, "row") + "; --first or --upto gives more")
                            .filter(note -> more));
        } catch (LimitReached stop) {
            return new End(
                    Status.UNDECIDED,
                    Optional.of(stop.getMessage() + Words.at(key()) + ", after " + Words.count(rows, "row")
                            + (rows == 0 ? Narration.ifRunaway(stop) : "")));
        } catch (EvaluationError error) {
            throw new InvalidGame(error.diagnostic(Words.forInput(inputs.values())));
        }
    }

    /** Returns whether it was asked to look further, and found another row. */
    private boolean fill(long most, long effort, boolean looksFurther, Consumer<Entry> table) {
        for (; rows < most; rows++) {
            Optional<Entry> entry = arena.budget()
                    .within(effort, () -> next() ? Optional.of(new Entry(key(), cells())) : Optional.empty());
            if (entry.isEmpty()) {
                return false;
            }
            lastKey = entry.get().key();
            table.accept(entry.get());
        }
        return looksFurther && arena.budget().within(effort, this::next);
    }

    private String progress() {
        return (lastKey.isEmpty() ? "first row" : "reached " + Words.values(lastKey)) + coverage.capsInForce();
    }

    private boolean next() {
        return listing.positions() ? reachable.next() : inputs.next();
    }

    private Map<String, Value> key() {
        return reachable
                .current()
                .map(position -> listing.key(arena.rules(), position))
                .orElseGet(inputs::values);
    }

    private List<Value> cells() {
        List<Value> cells = new ArrayList<>();
        if (listing.positions()) {
            Worth worth = Worth.of(arena, reachable.current().orElseThrow(), listing.grundy());
            if (worth.finalResult().isPresent()) {
                return List.of(Value.of(worth.finalResult().getAsLong()));
            }
            cells.add(Value.of(worth.result()));
            worth.score().ifPresent(score -> cells.add(Value.of(score)));
            worth.grundy().ifPresent(grundy -> cells.add(Value.of(grundy)));
        } else {
            cells.add(Value.of(arena.answer(inputs.bindings()).printed()));
            if (listing.grundy()) {
                cells.add(Value.of(arena.oracle().ask(Term.GRUNDY, arena.start(inputs.bindings()))));
            }
        }
        return cells;
    }
}
