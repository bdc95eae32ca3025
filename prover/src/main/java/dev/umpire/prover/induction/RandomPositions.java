package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Draws small positions with lists: short lists of many values, and longer ones of a few. The draws repeat on every run. */
final class RandomPositions {
    private static final int LARGEST = 8;
    private static final int MOST_VALUES = 12;
    private static final int TRIES_A_VALUE = 60;

    /** For each style of list, how many values it draws from, and how long it may be. */
    private static final int[] WIDTHS = {8, 4, 3, 3};

    private final int[] longest = {3, 6, 9, 12};
    private final Board board;
    private final Random random = new Random(1);

    /** For each variable, the values or elements that the domain seems to allow, the plainest first. */
    private final Map<Variable, List<Long>> pools = new LinkedHashMap<>();

    private int style;

    RandomPositions(Board board, Formula domain) {
        this.board = board;
        List<Long> constants = Stream.concat(
                        Stream.of(domain), board.coordinates.stream().map(Coordinate::definition))
                .flatMap(formula -> formula.within().stream())
                .filter(part -> part.isNumber() && part.number().bitLength() < Integer.SIZE)
                .map(part -> part.number().longValue())
                .sorted()
                .toList();
        for (Variable variable : board.mechanics().position()) {
            Stream<Long> small = variable.type() == ValueType.TEXT
                    ? Stream.empty()
                    : LongStream.rangeClosed(0, LARGEST).boxed();
            pools.put(
                    variable,
                    Stream.concat(
                                    small,
                                    constants.stream()
                                            .filter(value -> variable.type() == ValueType.TEXT
                                                    ? value >= ' ' && value <= Character.MAX_CODE_POINT
                                                    : Math.abs(value) <= 1000))
                            .distinct()
                            .toList());
        }
        board.mechanics().position().stream()
                .sorted(Comparator.comparing(variable -> variable.type().isScalar()))
                .forEach(variable -> narrow(variable, domain));
    }

    private void narrow(Variable variable, Formula domain) {
        List<Long> offered = Objects.requireNonNull(pools.get(variable));
        List<Long> allowed = offered.stream()
                .filter(value -> {
                    pools.put(variable, List.of(value));
                    return Stream.generate(this::next)
                            .limit(TRIES_A_VALUE)
                            .anyMatch(spot -> spot.lists().values().stream().allMatch(list -> list.length > 0)
                                    && spot.holds(domain, board.here));
                })
                .limit(MOST_VALUES)
                .toList();
        pools.put(variable, allowed.isEmpty() ? offered : allowed);
    }

    Spot next() {
        style = random.nextInt(WIDTHS.length);
        int length = random.nextInt(longest[style] + 1);
        List<Value> values = new ArrayList<>();
        pools.forEach((variable, pool) -> values.add(
                variable.type().isScalar()
                        ? board.scalar(
                                variable,
                                variable.type() == ValueType.INT
                                        ? pool.get(random.nextInt(pool.size()))
                                        : random.nextInt(2))
                        : list(variable, pool, length)));
        return board.spot(random.nextInt(2), values);
    }

    /** Some elements are much commoner than others, so that counts differ widely. */
    private Value list(Variable variable, List<Long> pool, int length) {
        List<Long> weighted = new ArrayList<>();
        List<Long> ordered = new ArrayList<>(pool);
        if (variable.type() == ValueType.TEXT) {
            Collections.shuffle(ordered, random);
        }
        ordered.stream()
                .limit(WIDTHS[style])
                .forEach(value -> weighted.addAll(Collections.nCopies(1 << random.nextInt(4), value)));
        LongStream elements = weighted.isEmpty()
                ? LongStream.empty()
                : random.ints(length, 0, weighted.size()).mapToLong(weighted::get);
        return Value.sharing(
                variable.type() == ValueType.TEXT ? Type.TEXT : Type.LIST,
                (variable.isBag() ? elements.sorted() : elements).toArray());
    }

    /** Notes that the last position was too costly to solve. */
    void shorten() {
        longest[style] = Math.max(2, longest[style] - 2);
    }
}
