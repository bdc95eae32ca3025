package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/**
 * The few cases that search looks at, drawn from those that may be fitted: at first the smaller half. A formula is tested
 * on the rest in order, and only up to its first mistake, so the cases after that are still unseen.
 */
final class WorkingSet {
    private static final int SMALLEST = 48;
    private static final int ROWS = 224;
    private static final int ROWS_A_LESSON = 16;

    /** One case in this many, the largest, is never fitted. */
    private static final int HELD_OUT = 5;

    /** And never fewer than this. */
    private static final int FEWEST_HELD_OUT = 3;

    private final Observations cases;
    private final Set<Integer> rows = new LinkedHashSet<>();
    private final Random random = new Random(1);
    private final int fittable;
    private int fitted;

    /** Unless it holds some out, every case is open to fitting from the start. */
    WorkingSet(Observations cases, boolean holdsOut) {
        this.cases = cases;
        fittable = holdsOut
                ? Math.max(0, cases.size() - Math.max(FEWEST_HELD_OUT, cases.size() / HELD_OUT))
                : cases.size();
        fitted = holdsOut ? Math.min((cases.size() + 1) / 2, fittable) : fittable;
        Map<Integer, List<Integer>> byValue = new TreeMap<>();
        for (int i = 0; i < fitted; i++) {
            if (i < SMALLEST) {
                rows.add(i);
            } else {
                byValue.computeIfAbsent(Math.max(-1, Math.min(cases.value(i), 3)), key -> new ArrayList<>())
                        .add(i);
            }
        }
        byValue.values().forEach(alike -> Collections.shuffle(alike, random));
        // Each value takes its turn, since the rare ones say the most.
        for (int turn = 0; rows.size() < Math.min(ROWS, fitted); turn++) {
            for (List<Integer> alike : byValue.values()) {
                if (turn < alike.size()) {
                    rows.add(alike.get(turn));
                }
            }
        }
    }

    /** How many of the smallest cases have been open to fitting. */
    int fitted() {
        return fitted;
    }

    /** The sample, latest first: the cases that caught a formula out are the quickest to rule out others. */
    Observations cases() {
        List<Integer> order = new ArrayList<>(rows);
        Collections.reverse(order);
        return cases.chosen(order);
    }

    /** Takes in a formula's mistakes, and says whether the first was new and not among those held out for good. */
    boolean learn(Expression formula, int firstMistake) {
        if (firstMistake >= fittable) {
            return false;
        }
        fitted = Math.max(fitted, firstMistake + 1);
        List<Integer> mistakes = new ArrayList<>();
        for (int i = firstMistake + 1; i < fitted; i++) {
            if (!cases.isRight(formula, i)) {
                mistakes.add(i);
            }
        }
        Collections.shuffle(mistakes, random);
        rows.addAll(mistakes.subList(0, Math.min(mistakes.size(), ROWS_A_LESSON - 1)));
        return rows.add(firstMistake);
    }
}
