package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Functions of a list of rows, which may differ in length. It belongs to one compiled unit. */
public final class Grids {
    /** The steps to a cell's neighbours, in the order in which they are listed. */
    public static final List<int[]> SIDES =
            List.of(new int[] {-1, 0}, new int[] {0, -1}, new int[] {0, 1}, new int[] {1, 0});

    private final Budget budget;

    /** The rows' lengths in the grid whose cells were listed last. Moves seldom change them, so the list is kept. */
    private int[] shape = {};

    private Value cells = Value.list();

    Grids(Budget budget) {
        this.budget = budget;
    }

    public Value cells(Value grid) {
        budget.spend(2 + grid.length() + grid.weight() / 16);
        if (!hasLastShape(grid)) {
            int[] lengths = new int[grid.length()];
            List<Value> all = new ArrayList<>();
            Row.requireLength(3 * grid.weight(), budget);
            for (int i = 0; i < lengths.length; i++) {
                lengths[i] = grid.at(i).length();
                for (int j = 0; j < lengths[i]; j++) {
                    all.add(Value.pair(i, j));
                }
            }
            cells = Value.listOf(all);
            shape = lengths;
        }
        return cells;
    }

    private boolean hasLastShape(Value grid) {
        boolean same = shape.length == grid.length();
        for (int i = 0; same && i < shape.length; i++) {
            same = shape[i] == grid.at(i).length();
        }
        return same;
    }

    public Value neighbours(Value grid, long row, long column) {
        var found = new ListBuilder(budget);
        for (int[] side : SIDES) {
            // A sum that wraps round is far outside any grid.
            long i = row + side[0];
            long j = column + side[1];
            if (i >= 0 && i < grid.length() && j >= 0 && j < grid.at((int) i).length()) {
                found.add(Value.pair(i, j));
            }
        }
        return found.build();
    }

    public Value put(Value grid, Value places, Value cell, int site) {
        Value[] rows = Lists.copy(grid, budget);
        Map<Integer, Row> columns = new HashMap<>();
        for (int k = 0; k < places.length(); k++) {
            long[] place = places.at(k).shared();
            columns.computeIfAbsent(Sequences.index(rows.length, place[0], site), row -> new Row(budget))
                    .add(place[1]);
        }
        budget.spend(10L * places.length());
        columns.forEach((i, row) -> rows[i] = putInRow(rows[i], row.toArray(), cell, site));
        var changed = new ListBuilder(budget);
        Arrays.stream(rows).forEach(changed::add);
        return changed.build();
    }

    private Value putInRow(Value row, long[] columns, Value cell, int site) {
        if (row.type() == Type.TEXT) {
            return Value.sharing(Type.TEXT, Sequences.put(row.shared(), columns, cell.shared(), budget, site));
        }
        return cell.type() == Type.INT
                ? Value.sharing(Type.LIST, Sequences.put(row.shared(), columns, cell.number(), budget, site))
                : Lists.put(row, columns, cell, budget, site);
    }
}
