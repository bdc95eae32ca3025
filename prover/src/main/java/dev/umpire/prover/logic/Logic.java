package dev.umpire.prover.logic;

import dev.umpire.prover.logic.Formula.Head;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Builds connectives and comparisons, and settles those that their arguments decide. */
public final class Logic {
    public static final Formula TRUE = new Formula(Head.TRUE, List.of(), true, null);
    public static final Formula FALSE = new Formula(Head.FALSE, List.of(), true, null);

    /** Two choices among numbers are compared case by case if the product of their sizes is below this. */
    private static final int LARGEST_TABLES = 2_000;

    private Logic() {}

    public static Formula truth(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Formula not(Formula a) {
        return switch (a.head()) {
            case TRUE -> FALSE;
            case FALSE -> TRUE;
            case NOT -> a.arg(0);
            default -> new Formula(Head.NOT, List.of(a), true, null);
        };
    }

    public static Formula and(Formula... all) {
        return and(List.of(all));
    }

    public static Formula and(List<Formula> all) {
        return join(Head.AND, all, TRUE);
    }

    public static Formula or(Formula... any) {
        return or(List.of(any));
    }

    public static Formula or(List<Formula> any) {
        return join(Head.OR, any, FALSE);
    }

    private static Formula join(Head head, List<Formula> args, Formula neutral) {
        Set<Formula> kept = new LinkedHashSet<>();
        for (Formula arg : args) {
            kept.addAll(arg.head() == head ? arg.args() : List.of(arg));
        }
        kept.remove(neutral);
        if (kept.contains(not(neutral))) {
            return not(neutral);
        }
        for (Formula arg : kept) {
            if (arg.head() == Head.NOT && kept.contains(arg.arg(0))) {
                return not(neutral);
            }
        }
        if (kept.size() <= 1) {
            return kept.isEmpty() ? neutral : kept.iterator().next();
        }
        return new Formula(head, new ArrayList<>(kept), true, null);
    }

    public static Formula implies(Formula premise, Formula conclusion) {
        return or(not(premise), conclusion);
    }

    public static Formula ite(Formula condition, Formula then, Formula otherwise) {
        if (condition.equals(TRUE) || then.equals(otherwise)) {
            return then;
        }
        if (condition.equals(FALSE)) {
            return otherwise;
        }
        if (then.equals(TRUE)) {
            return or(condition, otherwise);
        }
        if (then.equals(FALSE)) {
            return and(not(condition), otherwise);
        }
        if (otherwise.equals(TRUE)) {
            return implies(condition, then);
        }
        if (otherwise.equals(FALSE)) {
            return and(condition, then);
        }
        return new Formula(Head.ITE, List.of(condition, then, otherwise), then.isBool(), null);
    }

    /** Of two ints or two bools. */
    public static Formula equal(Formula a, Formula b) {
        if (a.equals(TRUE) || a.equals(FALSE)) {
            return a.equals(TRUE) ? b : not(b);
        }
        if (b.equals(TRUE) || b.equals(FALSE)) {
            return equal(b, a);
        }
        return compare(Head.EQUAL, a, b);
    }

    /** Whether two lists of one length are equal, element by element. */
    public static Formula equal(List<Formula> a, List<Formula> b) {
        List<Formula> each = new ArrayList<>();
        for (int i = 0; i < a.size(); i++) {
            each.add(equal(a.get(i), b.get(i)));
        }
        return and(each);
    }

    public static Formula atMost(Formula a, Formula b) {
        return compare(Head.AT_MOST, a, b);
    }

    public static Formula less(Formula a, Formula b) {
        return compare(Head.LESS, a, b);
    }

    /** Both ends are included. */
    public static Formula between(Formula low, Formula value, Formula high) {
        return and(atMost(low, value), atMost(value, high));
    }

    private static Formula compare(Head head, Formula a, Formula b) {
        if (a.equals(b)) {
            return truth(head != Head.LESS);
        }
        if (a.isNumber() && b.isNumber()) {
            return truth(head != Head.EQUAL && a.number().compareTo(b.number()) < 0);
        }
        if (a.isTable() && b.isTable() && (long) a.size() * b.size() < LARGEST_TABLES) {
            return a.isNumber()
                    ? ite(b.arg(0), compare(head, a, b.arg(1)), compare(head, a, b.arg(2)))
                    : ite(a.arg(0), compare(head, a.arg(1), b), compare(head, a.arg(2), b));
        }
        return new Formula(head, List.of(a, b), true, null);
    }

    /** Whether some values of these symbols make the body true. */
    public static Formula exists(List<Formula> symbols, Formula body) {
        Formula result = body;
        for (int i = symbols.size() - 1; i >= 0; i--) {
            if (result.free().contains(symbols.get(i))) {
                result = new Formula(Head.EXISTS, List.of(symbols.get(i), result), true, null);
            }
        }
        return result;
    }

    /** The formulas whose conjunction this is. */
    public static List<Formula> conjuncts(Formula a) {
        return a.head() == Head.AND ? a.args() : List.of(a);
    }
}
