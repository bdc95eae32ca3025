package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Fits values that depend on one int, and that repeat, or rise by the same amount, after some exceptions. */
final class Periods {
    private static final int SHORTEST_RUN = 12;

    /** A period and a number of exceptions up to which a table is written as people would write it. */
    private static final int LONGEST_LISTED = 24;

    private static final int MOST_LISTED = 8;

    private Periods() {}

    /** Tries each int of the position, and each sum and difference of two. */
    static Optional<Formula> fit(Board board, List<SolvedPoints.Sample> samples) {
        List<Formula> terms = new ArrayList<>(board.ints());
        for (Formula x : board.ints()) {
            board.ints().stream()
                    .filter(y -> !y.equals(x))
                    .forEach(y -> terms.addAll(List.of(minus(x, y), plus(x, y))));
        }
        return terms.stream()
                .flatMap(term -> fit(term, board, samples).stream())
                .findFirst();
    }

    private static Optional<Formula> fit(Formula term, Board board, List<SolvedPoints.Sample> samples) {
        TreeMap<Long, Long> values = new TreeMap<>();
        for (SolvedPoints.Sample sample : samples) {
            long at = Interpreter.value(term, board.here, sample.point()).orElse(Long.MAX_VALUE);
            Long earlier = values.put(at, sample.value());
            if (earlier != null && earlier != sample.value()) {
                return Optional.empty();
            }
        }
        List<Map.Entry<Long, Long>> run = new ArrayList<>(values.entrySet());
        // The last third must show the period, and show it twice.
        for (int period = 1; run.size() >= SHORTEST_RUN && period <= run.size() / 3; period++) {
            Optional<Formula> fitted = fit(term, run, values, period);
            if (fitted.isPresent()) {
                return fitted;
            }
        }
        return Optional.empty();
    }

    private static Optional<Formula> fit(
            Formula term, List<Map.Entry<Long, Long>> run, Map<Long, Long> values, int period) {
        Map.Entry<Long, Long> last = run.get(run.size() - 1);
        Long before = values.get(last.getKey() - period);
        if (before == null) {
            return Optional.empty();
        }
        long rise = last.getValue() - before;
        Map<Long, Formula> pattern = new TreeMap<>();
        Map<Long, Formula> exceptions = new TreeMap<>();
        for (int i = run.size() - 1; i >= 0; i--) {
            long at = run.get(i).getKey();
            Formula level = number(run.get(i).getValue() - rise * Math.floorDiv(at, period));
            Formula expected = pattern.putIfAbsent((long) Math.floorMod(at, period), level);
            if (expected != null && !expected.equals(level)) {
                exceptions.put(at, number(run.get(i).getValue()));
                if (i >= run.size() - Math.max(2 * period, run.size() / 3)) {
                    return Optional.empty();
                }
            }
        }
        Formula residue = floorMod(term, period);
        Formula periodic = plus(
                times(number(rise), floorDiv(term, number(period))),
                period <= LONGEST_LISTED ? Features.table(residue, pattern) : tree(residue, pattern));
        if (exceptions.size() <= MOST_LISTED) {
            return Optional.of(Features.table(term, exceptions, periodic));
        }
        // The first value goes on below the samples, as it does where a counter may overshoot.
        long end = Collections.max(exceptions.keySet());
        Map<Long, Formula> start = new TreeMap<>();
        run.stream()
                .filter(each -> each.getKey() <= end)
                .forEach(each -> start.put(each.getKey(), number(each.getValue())));
        return Optional.of(ite(atMost(term, number(end)), tree(term, start), periodic));
    }

    /** A binary search among ascending entries. Z3 decides bounds far sooner than it does a long list of equations. */
    private static Formula tree(Formula term, Map<Long, Formula> entries) {
        List<Map.Entry<Long, Formula>> steps = new ArrayList<>();
        for (Map.Entry<Long, Formula> entry : entries.entrySet()) {
            if (steps.isEmpty() || !steps.get(steps.size() - 1).getValue().equals(entry.getValue())) {
                steps.add(entry);
            }
        }
        return tree(term, steps);
    }

    private static Formula tree(Formula term, List<Map.Entry<Long, Formula>> steps) {
        int middle = steps.size() / 2;
        return middle == 0
                ? steps.get(0).getValue()
                : ite(
                        atMost(term, number(steps.get(middle).getKey() - 1)),
                        tree(term, steps.subList(0, middle)),
                        tree(term, steps.subList(middle, steps.size())));
    }
}
