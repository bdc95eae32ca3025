package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Fits values by cases: it looks for the few features that cut the cases into cells, each of which one leaf fits. */
final class Cells {
    private static final int MOST_LEAVES = Long.SIZE;

    private static final int MOST_FEATURES = 3;
    private static final int MOST_CELLS = 200;

    /** A formula with fewer samples than this in its average cell is a table in disguise. */
    private static final int SAMPLES_A_CELL = 4;

    private static final long MOST_WORK = 30_000_000;

    private final Observations samples;
    private final List<Expression> leaves;

    /** For each sample, a bit for each leaf that gives its value. */
    private final long[] fitting;

    private final long[] cells = new long[MOST_CELLS + 1];
    private List<Column> best = List.of();
    private int fewest;
    private long work;

    /** A feature's distinct values, and for each sample the index of its own. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Column(Expression feature, int[] values, int[] indices) {}

    Cells(Observations inOrder, List<Expression> leaves) {
        this.leaves = leaves.subList(0, Math.min(leaves.size(), MOST_LEAVES));
        // Neighbours are alike, so in a mixed order a wrong choice of features shows sooner.
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, inOrder.size()).boxed().toList());
        Collections.shuffle(order, new Random(1));
        samples = inOrder.chosen(order);
        fitting = new long[samples.size()];
        fewest = Math.min(MOST_CELLS, samples.size() / SAMPLES_A_CELL) + 1;
    }

    Optional<Expression> byCases(List<Expression> features) {
        for (int i = 0; i < fitting.length; i++) {
            for (int leaf = 0; leaf < leaves.size(); leaf++) {
                fitting[i] |= leaves.get(leaf).at(samples.point(i)) == samples.value(i) ? 1L << leaf : 0;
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

    private List<Column> columns(List<Expression> features) {
        List<Column> columns = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Expression feature : features) {
            int[] each = samples.points().stream().mapToInt(feature::at).toArray();
            int[] values = Arrays.stream(each).distinct().toArray();
            if (values.length > 1 && values.length < fewest) {
                List<Integer> listed = Arrays.stream(values).boxed().toList();
                int[] indices = Arrays.stream(each).map(listed::indexOf).toArray();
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

    private Expression tree(int depth, List<Integer> members) {
        long common = members.stream().mapToLong(i -> fitting[i]).reduce(-1L, (a, b) -> a & b);
        if (common != 0) {
            return leaves.get(Long.numberOfTrailingZeros(common));
        }
        Column column = best.get(depth);
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int i : members) {
            groups.computeIfAbsent(column.values()[column.indices()[i]], value -> new ArrayList<>())
                    .add(i);
        }
        // Values with the same branch share a test, and the commonest branch also stands for the values not seen.
        Map<Expression, List<Integer>> branches = new LinkedHashMap<>();
        groups.forEach((value, group) -> branches.computeIfAbsent(tree(depth + 1, group), branch -> new ArrayList<>())
                .add(value));
        Expression table = Collections.max(
                        branches.entrySet(),
                        Comparator.comparingInt(branch -> branch.getValue().size()))
                .getKey();
        branches.remove(table);
        for (Map.Entry<Expression, List<Integer>> branch : branches.entrySet()) {
            table = new Conditional(Member.of(column.feature(), branch.getValue()), branch.getKey(), table);
        }
        return table;
    }
}
