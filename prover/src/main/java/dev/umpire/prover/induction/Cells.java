package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Fits values by cases: it looks for the few features that cut the samples into cells, each of which one leaf fits. */
final class Cells {
    static final int MOST_LEAVES = Long.SIZE;

    private static final int MOST_FEATURES = 3;
    private static final int MOST_CELLS = 200;

    /** A formula with fewer samples than this in its average cell is a table in disguise. */
    private static final int SAMPLES_A_CELL = 4;

    private static final long MOST_WORK = 30_000_000;

    private final Board board;
    private final List<SolvedPoints.Sample> samples;
    private final List<Formula> leaves;

    /** For each sample, a bit for each leaf that gives its value. */
    private final long[] fitting;

    private final long[] cells = new long[MOST_CELLS + 1];
    private List<Column> best = List.of();
    private int fewest;
    private long work;

    /** A feature's distinct values, and for each sample the index of its own. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Column(Formula feature, long[] values, int[] indices) {}

    Cells(Board board, List<SolvedPoints.Sample> inOrder, List<Formula> leaves) {
        this.board = board;
        this.leaves = leaves;
        // Neighbours are alike, so in a mixed order a wrong choice of features shows sooner.
        samples = new ArrayList<>(inOrder);
        Collections.shuffle(samples, new Random(1));
        fitting = new long[samples.size()];
        fewest = Math.min(MOST_CELLS, samples.size() / SAMPLES_A_CELL) + 1;
    }

    /** The first leaf that fits every sample. */
    Optional<Formula> byOneLeaf() {
        return leaves.stream()
                .filter(leaf -> samples.stream().allMatch(sample -> fits(leaf, sample)))
                .findFirst();
    }

    /** A value that cannot be computed counts as a fit only far out, where a quantifier is too wide to try. */
    private boolean fits(Formula leaf, SolvedPoints.Sample sample) {
        var value = Interpreter.value(leaf, board.here, sample.point());
        return value.isPresent()
                ? value.getAsLong() == sample.value()
                : Arrays.stream(sample.point()).anyMatch(number -> number > 50);
    }

    Optional<Formula> byCases(List<Formula> features) {
        for (int i = 0; i < fitting.length; i++) {
            for (int leaf = 0; leaf < leaves.size(); leaf++) {
                fitting[i] |= fits(leaves.get(leaf), samples.get(i)) ? 1L << leaf : 0;
            }
            if (fitting[i] == 0) {
                return Optional.empty();
            }
        }
        List<Column> columns = columns(features);
        for (int count = 1; count <= MOST_FEATURES; count++) {
            choose(columns, new ArrayList<>(), new int[samples.size()], 1, count);
        }
        return best.isEmpty()
                ? Optional.empty()
                : Optional.of(tree(0, IntStream.range(0, samples.size()).boxed().toList()));
    }

    private List<Column> columns(List<Formula> features) {
        List<Column> columns = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Formula feature : features) {
            long[] each = samples.stream()
                    .mapToLong(sample -> Interpreter.value(feature, board.here, sample.point())
                            .orElse(0))
                    .toArray();
            long[] values = Arrays.stream(each).distinct().toArray();
            if (values.length > 1 && values.length < fewest) {
                List<Long> listed = Arrays.stream(values).boxed().toList();
                int[] indices = Arrays.stream(each).mapToInt(listed::indexOf).toArray();
                if (seen.add(Arrays.hashCode(indices))) {
                    columns.add(new Column(feature, values, indices));
                }
            }
        }
        columns.sort(Comparator.comparingInt(column -> column.values().length));
        return columns;
    }

    /** Tries each way to add so many more columns, given each sample's cell among those that are chosen. */
    private void choose(List<Column> columns, List<Column> chosen, int[] cellOf, int cellCount, int more) {
        for (int c = 0; c < columns.size() && work < MOST_WORK; c++) {
            Column column = columns.get(c);
            int count = cellCount * column.values().length;
            if (count << (more - 1) >= fewest) {
                return;
            }
            chosen.add(column);
            if (more > 1) {
                int[] finer = new int[cellOf.length];
                Arrays.setAll(finer, i -> column.indices()[i] * cellCount + cellOf[i]);
                work += finer.length / 4;
                choose(columns.subList(c + 1, columns.size()), chosen, finer, count, more - 1);
            } else if (separates(column, cellOf, cellCount)) {
                best = List.copyOf(chosen);
                fewest = count;
            }
            chosen.remove(chosen.size() - 1);
        }
    }

    private boolean separates(Column column, int[] cellOf, int cellCount) {
        Arrays.fill(cells, 0, cellCount * column.values().length, -1L);
        for (int i = 0; i < cellOf.length; i++) {
            int cell = column.indices()[i] * cellCount + cellOf[i];
            cells[cell] &= fitting[i];
            work++;
            if (cells[cell] == 0) {
                return false;
            }
        }
        return true;
    }

    private Formula tree(int depth, List<Integer> members) {
        long common = members.stream().mapToLong(i -> fitting[i]).reduce(-1L, (a, b) -> a & b);
        if (common != 0) {
            return leaves.get(Long.numberOfTrailingZeros(common));
        }
        Column column = best.get(depth);
        Map<Long, List<Integer>> groups = new TreeMap<>();
        for (int i : members) {
            groups.computeIfAbsent(column.values()[column.indices()[i]], value -> new ArrayList<>())
                    .add(i);
        }
        Map<Long, Formula> entries = new TreeMap<>();
        groups.forEach((value, group) -> entries.put(value, tree(depth + 1, group)));
        return Features.table(column.feature(), entries);
    }
}
