package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.items;

import dev.umpire.rules.naive.NaiveValues.Tuple;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Cells, and changes at any depth. */
final class NaiveGrids {
    private NaiveGrids() {}

    static List<Object> cells(Object grid) {
        List<Object> cells = new ArrayList<>();
        for (int i = 0; i < items(grid).size(); i++) {
            for (int j = 0; j < items(items(grid).get(i)).size(); j++) {
                cells.add(new Tuple(List.of(big(i), big(j))));
            }
        }
        return cells;
    }

    static List<Object> neighbours(Object grid, BigInteger i, BigInteger j) {
        return cells(grid).stream()
                .filter(cell -> apart(items(cell).get(0), i)
                        .add(apart(items(cell).get(1), j))
                        .equals(BigInteger.ONE))
                .toList();
    }

    private static BigInteger apart(Object a, BigInteger b) {
        return b.subtract((BigInteger) a).abs();
    }

    static Object put(Object whole, Object places, Object value) {
        Object result = whole;
        for (Object place : items(places)) {
            result = replaced(result, place instanceof Tuple cell ? cell.parts() : List.of(place), value);
        }
        return result;
    }

    /** The whole with a value at the end of a path of indices. */
    static Object replaced(Object whole, List<Object> path, Object value) {
        if (path.isEmpty()) {
            return value;
        }
        List<Object> items = items(whole);
        int index = NaiveValues.index(whole, path.get(0));
        items.set(index, replaced(items.get(index), path.subList(1, path.size()), value));
        NoValue.require(!(whole instanceof String) || items(items.get(index)).size() == 1);
        return NaiveValues.like(whole, items);
    }
}
