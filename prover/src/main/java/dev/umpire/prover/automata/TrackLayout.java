package dev.umpire.prover.automata;

import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How a position lies on the first tracks: its variables, and then the turn unless the game is impartial.
 *
 * @param floors what 0 on each track stands for, since a track holds no negative number
 */
record TrackLayout(Rules rules, List<Variable> variables, List<Long> floors) {
    private static final int FIRST_INPUTS = 12;
    private static final int MOST_POSITIONS = 200;
    private static final long STEPS = 300_000;

    /** Each floor is a guess, from the first positions that play reaches: 0, or their least value if that is less. */
    static TrackLayout of(Arena arena) {
        Mechanics mechanics = arena.rules().mechanics();
        List<Variable> variables = new ArrayList<>(mechanics.position());
        if (!mechanics.isImpartial()) {
            variables.add(Variable.TURN);
        }
        List<Long> floors = new ArrayList<>(Collections.nCopies(variables.size(), 0L));
        try {
            arena.budget().attempt(STEPS, () -> lower(floors, arena));
        } catch (EvaluationError e) {
            throw new OutOfReach("the rules have an error");
        }
        return new TrackLayout(arena.rules(), variables, floors);
    }

    private static List<Long> lower(List<Long> floors, Arena arena) {
        Deque<Position> waiting = new ArrayDeque<>();
        try (Inputs inputs = arena.inputs(new Clipping(Caps.NONE))) {
            while (waiting.size() < FIRST_INPUTS && inputs.next()) {
                waiting.add(arena.start(inputs.bindings()));
            }
        }
        Set<List<Value>> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            Position position = waiting.remove();
            for (List<Value> part : position.parts()) {
                for (int i = 0; i < part.size(); i++) {
                    floors.set(i, Math.min(floors.get(i), part.get(i).number()));
                }
                if (seen.size() < MOST_POSITIONS && seen.add(part)) {
                    arena.game()
                            .choices(Position.of(position.turn(), part), MOST_POSITIONS)
                            .forEach(choice -> waiting.add(choice.leaves()));
                }
            }
        }
        return floors;
    }

    int width() {
        return variables.size();
    }

    /** Empty if a value lies below its floor, or too far above it. */
    Optional<long[]> numbers(int turn, List<Value> values) {
        long[] numbers = new long[width()];
        for (int i = 0; i < numbers.length; i++) {
            long value = i < values.size() ? values.get(i).number() : turn;
            numbers[i] = value - floors.get(i);
            if (value < floors.get(i) || numbers[i] < 0) {
                return Optional.empty();
            }
        }
        return Optional.of(numbers);
    }

    /** In an impartial game the first player is to move. */
    Position position(long[] numbers) {
        List<Value> values = new ArrayList<>();
        int count = rules.mechanics().position().size();
        for (int i = 0; i < count; i++) {
            long number = numbers[i] + floors.get(i);
            ValueType type = variables.get(i).type();
            values.add(
                    type == ValueType.INT
                            ? Value.of(number)
                            : type == ValueType.BOOL ? Value.of(number != 0) : rules.player((int) number));
        }
        return Position.of(count < width() ? (int) numbers[count] : 0, values);
    }

    /** What goes on each track, for these values of the variables. */
    List<Quantity> onTracks(Function<Variable, Quantity> values) {
        return IntStream.range(0, width())
                .mapToObj(i -> values.apply(variables.get(i)).map(form -> form.plus(-floors.get(i))))
                .toList();
    }

    /** The value of the variable on a track. */
    LinearForm value(int track) {
        return LinearForm.track(track).plus(floors.get(track));
    }

    /** Such as {@code a}, or {@code last + 1} for a track whose floor is -1. */
    String name(int track) {
        return variables.get(track).name() + (floors.get(track) == 0 ? "" : " + " + -floors.get(track));
    }
}
