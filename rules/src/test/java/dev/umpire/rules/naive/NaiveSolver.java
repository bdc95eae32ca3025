package dev.umpire.rules.naive;

import dev.umpire.rules.naive.NaiveValues.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Lists every position that play reaches and applies the definitions. A sum is played out as one position that holds
 * all its parts, so no theory of sums is assumed.
 */
final class NaiveSolver {
    private static final int MOST_POSITIONS = 3000;

    /** Each part maps the names of the inputs and states to values. The order of the parts does not matter. */
    record Position(Player turn, List<Map<String, Object>> parts, String key) {
        Position(Player turn, List<Map<String, Object>> parts) {
            this(
                    turn,
                    parts,
                    turn + parts.stream().map(Position::spelt).sorted().toList().toString());
        }

        /** With quotes round texts, so that a list of one empty text differs from an empty list. */
        private static String spelt(Map<String, Object> part) {
            Map<String, Object> sorted = new TreeMap<>(part);
            sorted.replaceAll((name, value) -> NaiveValues.toValue(value));
            return sorted.toString();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Position that && key.equals(that.key);
        }

        @Override
        public int hashCode() {
            return key.hashCode();
        }
    }

    /** The label is what {@code winning} gives for it. */
    record Option(Position to, BigInteger gain, String name, List<Object> label) {}

    /** If the game is over, the winner or the points of the player to move; and otherwise the moves. */
    record Turn(Optional<Object> result, List<Option> options) {}

    private final Function<Position, Turn> rules;
    private final Map<Position, Turn> turns = new HashMap<>();
    private final Map<Position, Player> winners = new HashMap<>();
    private final Map<Position, Integer> lengths = new HashMap<>();
    private final Map<Position, BigInteger> numbers = new HashMap<>();

    NaiveSolver(Function<Position, Turn> rules) {
        this.rules = rules;
    }

    /** Whoever can force a win; a draw if nobody can. */
    Player winner(Position start) {
        Map<Position, Turn> open = unsolved(start, winners.keySet());
        for (int before = -1; before < winners.size(); ) {
            before = winners.size();
            open.forEach((position, turn) -> forced(position, turn).ifPresent(who -> winners.put(position, who)));
        }
        open.keySet().forEach(position -> winners.putIfAbsent(position, Player.draw));
        return winners.get(start);
    }

    private Optional<Player> forced(Position position, Turn turn) {
        Player mover = position.turn();
        if (turn.result().isPresent()) {
            return turn.result().map(Player.class::cast);
        }
        if (turn.options().stream().anyMatch(option -> winners.get(option.to()) == mover)) {
            return Optional.of(mover);
        }
        return Optional.of(mover.other())
                .filter(other -> turn.options().stream().allMatch(option -> winners.get(option.to()) == other));
    }

    BigInteger score(Position start) {
        return backwards(
                start,
                (position, turn) -> turn.result()
                        .map(BigInteger.class::cast)
                        .orElseGet(() -> turn.options().stream()
                                .map(option -> worth(position, option))
                                .reduce(BigInteger::max)
                                .orElseThrow()));
    }

    /** The lead that a move gives to the player who makes it. */
    BigInteger worth(Position from, Option option) {
        BigInteger later = numbers.containsKey(option.to()) ? numbers.get(option.to()) : score(option.to());
        return NaiveValues.fitted(option.gain().add(option.to().turn() == from.turn() ? later : later.negate()));
    }

    /** The least number of moves within which the winner can force the end. */
    int remoteness(Position start) {
        if (winner(start) == Player.draw) {
            throw new NoValue(NoValue.Reason.NO_ANSWER);
        }
        Map<Position, Turn> open = unsolved(start, lengths.containsKey(start) ? lengths.keySet() : Set.of());
        for (int moves = 0; !lengths.containsKey(start); moves++) {
            for (Map.Entry<Position, Turn> each : open.entrySet()) {
                if (!lengths.containsKey(each.getKey()) && isWonWithin(moves, each.getKey(), each.getValue())) {
                    lengths.put(each.getKey(), moves);
                }
            }
        }
        return lengths.get(start);
    }

    private boolean isWonWithin(int moves, Position position, Turn turn) {
        Player winner = winners.get(position);
        Predicate<Option> isInTime =
                option -> winners.get(option.to()) == winner && lengths.getOrDefault(option.to(), moves) < moves;
        return winner != Player.draw
                && (winner == position.turn() && turn.result().isEmpty()
                        ? turn.options().stream().anyMatch(isInTime)
                        : turn.options().stream().allMatch(isInTime));
    }

    BigInteger grundy(Position start) {
        return backwards(start, (position, turn) -> {
            List<BigInteger> reached =
                    turn.options().stream().map(each -> numbers.get(each.to())).toList();
            return (BigInteger) NaiveFunctions.call("mex", List.of(reached));
        });
    }

    /** A game has scores or Grundy values and never both, so they share one table. */
    private BigInteger backwards(Position start, BiFunction<Position, Turn, BigInteger> value) {
        Map<Position, Turn> open = unsolved(start, numbers.keySet());
        for (int before = -1; before < numbers.size(); ) {
            before = numbers.size();
            open.forEach((position, turn) -> {
                if (!numbers.containsKey(position)
                        && turn.options().stream().allMatch(option -> numbers.containsKey(option.to()))) {
                    numbers.put(position, value.apply(position, turn));
                }
            });
        }
        if (!numbers.containsKey(start)) {
            throw new NoValue(NoValue.Reason.LOOP);
        }
        return numbers.get(start);
    }

    /** What play reaches before it meets a solved position, the farthest first. */
    private Map<Position, Turn> unsolved(Position start, Set<Position> solved) {
        List<Position> found = new ArrayList<>(solved.contains(start) ? List.of() : List.of(start));
        Set<Position> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            NoValue.requireSmall(turns.size() < MOST_POSITIONS);
            for (Option option : turns.computeIfAbsent(found.get(i), rules).options()) {
                if (!solved.contains(option.to()) && seen.add(option.to())) {
                    found.add(option.to());
                }
            }
        }
        Map<Position, Turn> open = new LinkedHashMap<>();
        for (int i = found.size() - 1; i >= 0; i--) {
            open.put(found.get(i), turns.get(found.get(i)));
        }
        return open;
    }
}
