package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Functions of nested lists: those whose elements are anything but ints. */
public final class Lists {
    /** In a list this long, elements are looked up by hash. Making the table costs about what making the list did. */
    private static final int HASHED = 32;

    /** Where each element of a list first stands. */
    private record FirstPlaces(Map<Value, Integer> places) {
        static FirstPlaces of(Value list) {
            Map<Value, Integer> places = new HashMap<>();
            for (int i = 0; i < list.length(); i++) {
                places.putIfAbsent(list.at(i), i);
            }
            return new FirstPlaces(places);
        }
    }

    private Lists() {}

    /** Also for tuples. */
    public static int compare(Value a, Value b, Budget budget) {
        budget.spend(3 + Math.min(a.weight(), b.weight()) / 2);
        return a.compareTo(b);
    }

    public static boolean contains(Value list, Value element, Budget budget) {
        return find(list, element, budget) >= 0;
    }

    public static long find(Value list, Value element, Budget budget) {
        if (list.length() >= HASHED) {
            budget.spend(10 + element.weight());
            return list.derived(FirstPlaces.class, FirstPlaces::of).places().getOrDefault(element, -1);
        }
        budget.spend(2 + list.weight() / 2);
        for (int i = 0; i < list.length(); i++) {
            if (list.at(i).equals(element)) {
                return i;
            }
        }
        return -1;
    }

    public static long count(Value list, Value element, Budget budget) {
        budget.spend(2 + list.weight() / 2);
        long count = 0;
        for (int i = 0; i < list.length(); i++) {
            count += list.at(i).equals(element) ? 1 : 0;
        }
        return count;
    }

    /** The greatest element if the sign is 1, and the least if it is -1. */
    public static Value extreme(Value list, int sign, Budget budget, int site) {
        if (list.length() == 0) {
            throw Unit.nothing(site);
        }
        Value best = list.at(0);
        for (int i = 1; i < list.length(); i++) {
            best = sign * Integer.signum(compare(list.at(i), best, budget)) > 0 ? list.at(i) : best;
        }
        return best;
    }

    public static Value slice(Value list, long from, long to, Budget budget) {
        int start = Sequences.bound(list.length(), from);
        return made(Sequences.bound(list.length(), to) - (long) start, i -> list.at(start + i), budget);
    }

    public static Value repeat(Value list, long times, Budget budget) {
        long length = Math.max(0, Math.min(times, Row.LONGEST + 1L)) * list.length();
        Row.requireLength(length, budget);
        return made(length, i -> list.at(i % list.length()), budget);
    }

    public static Value reversed(Value list, Budget budget) {
        return made(list.length(), i -> list.at(list.length() - 1 - i), budget);
    }

    public static Value without(Value list, long index, Budget budget, int site) {
        int gone = Sequences.index(list.length(), index, site);
        return made(list.length() - 1L, i -> list.at(i < gone ? i : i + 1), budget);
    }

    public static Value sorted(Value list, Budget budget) {
        Value[] elements = copy(list, budget);
        Arrays.sort(elements, (a, b) -> compare(a, b, budget));
        return Value.sharing(false, elements);
    }

    public static Value distinct(Value list, Budget budget) {
        return kept(list, i -> find(list, list.at(i), budget) == i, budget);
    }

    public static Value difference(Value list, Value removed, Budget budget) {
        return kept(list, i -> !contains(removed, list.at(i), budget), budget);
    }

    public static Value put(Value list, long[] places, Value element, Budget budget, int site) {
        budget.spend(places.length);
        Value[] elements = copy(list, budget);
        for (long place : places) {
            elements[Sequences.index(elements.length, place, site)] = element;
        }
        return made(elements.length, i -> elements[i], budget);
    }

    static Value[] copy(Value list, Budget budget) {
        budget.spend(10L + list.length());
        Value[] elements = new Value[list.length()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = list.at(i);
        }
        return elements;
    }

    private static Value made(long length, IntFunction<Value> element, Budget budget) {
        var made = new ListBuilder(budget);
        for (int i = 0; i < length; i++) {
            made.add(element.apply(i));
        }
        return made.build();
    }

    private static Value kept(Value list, IntPredicate keeps, Budget budget) {
        var kept = new ListBuilder(budget);
        for (int i = 0; i < list.length(); i++) {
            if (keeps.test(i)) {
                kept.add(list.at(i));
            }
        }
        return kept.build();
    }
}
