package dev.umpire.verifier.table;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.explain.PositionOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The positions that play can reach, each once: for each input in order, those that are new, smallest first. A sum
 * counts as its parts. A cap on a position variable's name leaves out the positions beyond it.
 */
final class Reachable implements AutoCloseable {
    private static final int BYTES_A_POSITION = 160;
    private static final int BYTES_A_VALUE = 48;
    private static final int STEPS_A_MOVE = 60;
    private static final Comparator<Position> ORDER =
            Comparator.comparing(Position::values, PositionOrder.SMALLEST_FIRST).thenComparingInt(Position::turn);

    private final Arena arena;
    private final Inputs inputs;
    private final Caps caps;
    private final Mechanics mechanics;
    private final boolean impartial;
    private final Set<Key> seen = new HashSet<>();
    private final Deque<Position> waiting = new ArrayDeque<>();
    private Optional<Position> current = Optional.empty();
    private OptionalLong largestHeap = OptionalLong.empty();
    private long reserved;

    /** A list's own hash puts positions of several small ints into few buckets. */
    private record Key(Position position) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && position.equals(that.position);
        }

        @Override
        public int hashCode() {
            int hash = position.turn();
            for (Value value : position.values()) {
                hash = 0x9E3779B1 * hash + value.hashCode();
            }
            return hash;
        }
    }

    Reachable(Arena arena, Inputs inputs, Caps caps) {
        this.arena = arena;
        this.inputs = inputs;
        this.caps = caps;
        mechanics = arena.rules().mechanics();
        impartial = mechanics.isImpartial();
    }

    boolean isCapped() {
        return heapCap() != Caps.UNCAPPED || caps.bindInputs(arena.rules(), arena.evaluator());
    }

    Optional<Position> current() {
        return current;
    }

    boolean next() {
        current = Optional.empty();
        while (waiting.isEmpty()) {
            if (largestHeap.isPresent()) {
                long heap = largestHeap.getAsLong();
                if (heap >= heapCap()) {
                    return false;
                }
                largestHeap = OptionalLong.of(heap + 1);
                waiting.add(Position.of(0, List.of(Value.of(heap + 1))));
            } else if (inputs.next()) {
                explore(arena.start(inputs.bindings()));
            } else {
                return false;
            }
        }
        current = Optional.of(waiting.remove());
        return true;
    }

    private void explore(Position start) {
        List<Position> found = new ArrayList<>();
        addParts(start, found);
        for (int i = 0; i < found.size(); i++) {
            for (Choice choice : arena.game().choices(found.get(i), Integer.MAX_VALUE)) {
                addParts(choice.leaves(), found);
            }
        }
        found.stream().filter(this::isWithinCaps).sorted(ORDER).forEach(waiting::add);
        // Inputs that are many heaps reach a large heap very late, so from here on heaps are simply counted up.
        if (mechanics.heapOfSum().isPresent() && (heapCap() != Caps.UNCAPPED || !isCapped())) {
            largestHeap = found.stream()
                    .mapToLong(heap -> heap.values().get(0).number())
                    .max();
        }
    }

    private void addParts(Position position, List<Position> found) {
        for (List<Value> values : position.parts()) {
            arena.budget().spend(STEPS_A_MOVE);
            Position part = Position.of(impartial ? 0 : position.turn(), values);
            if (seen.add(new Key(part))) {
                long bytes = BYTES_A_POSITION;
                for (Value value : values) {
                    bytes += BYTES_A_VALUE + (value.isFlat() ? Long.BYTES : BYTES_A_VALUE) * value.weight();
                }
                arena.budget().reserve(bytes);
                arena.budget().spend(bytes);
                reserved += bytes;
                found.add(part);
            }
        }
    }

    private boolean isWithinCaps(Position position) {
        for (int i = 0; i < position.values().size(); i++) {
            Value value = position.values().get(i);
            Variable variable = mechanics.position().get(i);
            if (value.type() == Type.INT && IntSet.magnitude(value.number()) > caps.size(variable)) {
                return false;
            }
        }
        return true;
    }

    private long heapCap() {
        return mechanics.heapOfSum().map(caps::size).orElse(Caps.UNCAPPED);
    }

    @Override
    public void close() {
        seen.clear();
        arena.budget().release(reserved);
        reserved = 0;
    }
}
