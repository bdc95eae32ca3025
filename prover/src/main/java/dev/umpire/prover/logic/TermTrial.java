package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Logic.and;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Guesses how the terms of some sums are related, by trying them on random lists. It only chooses which facts to state. */
final class TermTrial {
    private static final int LENGTH = 12;
    private static final int LISTS_A_POOL = 8;
    private static final int MOST_RELATIONS = 6;
    private static final int MOST_CONSTANTS = 12;
    private static final int DRAWS_A_LIST = 30;

    /** For each term and each pool of elements, its values at the places tried. */
    private final Map<Reindexing, List<List<Long>>> values = new HashMap<>();

    private final List<Formula> premises;
    private final Random random = new Random(1);

    TermTrial(List<Reindexing> terms, List<Definition> lists, List<Formula> premises) {
        this.premises = premises;
        terms.forEach(each -> values.put(each, new ArrayList<>()));
        long[] constants = terms.stream()
                .flatMap(each -> each.term().within().stream())
                .filter(part -> part.isComparison() && part.usesList())
                .flatMap(test -> test.args().stream())
                .filter(side -> side.isNumber() && side.number().bitLength() < Integer.SIZE)
                .mapToLong(side -> side.number().longValue())
                .distinct()
                .limit(MOST_CONSTANTS)
                .toArray();
        long[] any = LongStream.concat(
                        LongStream.rangeClosed(-2, 8),
                        Arrays.stream(constants).flatMap(each -> LongStream.of(each - 1, each, each, each + 1)))
                .toArray();
        for (long[] pool :
                List.of(any, LongStream.rangeClosed(1, 8).toArray(), constants.length > 1 ? constants : any)) {
            values.values().forEach(each -> each.add(new ArrayList<>()));
            for (int i = 0; i < LISTS_A_POOL; i++) {
                tryOn(terms, lists, pool);
            }
        }
    }

    private void tryOn(List<Reindexing> terms, List<Definition> lists, long[] pool) {
        List<Formula> symbols = Stream.concat(
                        Stream.of(terms.get(0).place()), terms.stream().flatMap(each -> each.term().free().stream()))
                .distinct()
                .toList();
        long[] point = draw(symbols, lists);
        Map<Definition, long[]> elements = new HashMap<>();
        for (Definition list : lists) {
            elements.put(
                    list,
                    random.ints(LENGTH, 0, pool.length).mapToLong(i -> pool[i]).toArray());
        }
        Set<Long> touched = terms.stream()
                .flatMap(each -> each.touched().stream())
                .map(place -> Interpreter.value(place, symbols, point, elements).orElse(-1))
                .collect(Collectors.toSet());
        for (point[0] = 0; point[0] < LENGTH; point[0]++) {
            if (!touched.contains(point[0])) {
                values.forEach((each, pools) -> pools.get(pools.size() - 1)
                        .add(Interpreter.value(each.term(), symbols, point, elements)
                                .orElse(each.term().hashCode())));
            }
        }
    }

    /** Values for the symbols that meet the simple premises, if a few draws find some. */
    private long[] draw(List<Formula> symbols, List<Definition> lists) {
        List<Formula> simple = premises.stream()
                .filter(each -> each.isComparison() && !each.usesList() && symbols.containsAll(each.free()))
                .toList();
        long[] point = new long[symbols.size()];
        for (int i = 0; i == 0 || (i < DRAWS_A_LIST && !Interpreter.holds(and(simple), symbols, point)); i++) {
            Arrays.setAll(point, place -> 1 + random.nextInt(8));
            lists.forEach(list -> point[Math.max(0, symbols.indexOf(list.length()))] = LENGTH);
        }
        return point;
    }

    boolean areAlike(Reindexing one, Reindexing other) {
        return Objects.equals(values.get(one), values.get(other));
    }

    /** Weights of 1, 0 and -1 with which three or more of the terms seem to add up to 0. */
    List<int[]> equations(List<Reindexing> terms) {
        return relations(terms, 3, 3, sum -> sum == 0);
    }

    /** Weights of 1 and 0 with which two or more of the terms seem to add up to an even number. */
    List<int[]> parities(List<Reindexing> terms) {
        return relations(terms, 2, 2, sum -> sum % 2 == 0);
    }

    private List<int[]> relations(List<Reindexing> terms, int base, int fewest, Predicate<Long> test) {
        List<int[]> candidates = new ArrayList<>();
        for (int code = 1; code < Math.pow(base, terms.size()); code++) {
            int[] weights = new int[terms.size()];
            for (int i = 0, rest = code; rest > 0; i++, rest /= base) {
                weights[i] = rest % base == 2 ? -1 : rest % base;
            }
            if (size(weights) >= fewest
                    && Arrays.stream(weights)
                                    .filter(weight -> weight != 0)
                                    .findFirst()
                                    .orElse(0)
                            == 1) {
                candidates.add(weights);
            }
        }
        candidates.sort(Comparator.comparingInt(TermTrial::size));
        return IntStream.range(0, 3)
                .boxed()
                .flatMap(pool -> {
                    List<List<Long>> columns = terms.stream()
                            .map(each ->
                                    Objects.requireNonNull(values.get(each)).get(pool))
                            .toList();
                    return candidates.stream()
                            .filter(weights -> IntStream.range(0, columns.get(0).size())
                                    .allMatch(row -> test.test(IntStream.range(0, weights.length)
                                            .mapToLong(i ->
                                                    weights[i] * columns.get(i).get(row))
                                            .sum())));
                })
                .distinct()
                .limit(MOST_RELATIONS)
                .toList();
    }

    private static int size(int[] weights) {
        return (int) Arrays.stream(weights).filter(weight -> weight != 0).count();
    }
}
