package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Fits one formula for each value of a mode: an int input that has only a few values. */
final class Modes {
    private static final int MOST_VALUES = 6;

    private Modes() {}

    /** The formulas that a search finds for the values of the first mode that suits it, joined by {@code if}. */
    static Optional<Fit> fit(Grammar grammar, Observations cases, Function<Observations, Optional<Fit>> search) {
        for (Expression input : grammar.inputs()) {
            SortedMap<Integer, List<Integer>> groups = new TreeMap<>();
            for (int i = 0; i < cases.size(); i++) {
                groups.computeIfAbsent(input.at(cases.point(i)), value -> new ArrayList<>())
                        .add(i);
            }
            // An input that still takes new values among the larger cases has more than these.
            boolean isMode = groups.size() > 1
                    && groups.size() <= MOST_VALUES
                    && groups.values().stream().allMatch(group -> 2 * group.get(0) < cases.size());
            Optional<Fit> found = isMode ? joined(input, groups, cases, search) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<Fit> joined(
            Expression mode,
            SortedMap<Integer, List<Integer>> groups,
            Observations cases,
            Function<Observations, Optional<Fit>> search) {
        Map<Expression, List<Integer>> branches = new LinkedHashMap<>();
        int fitted = 0;
        for (Map.Entry<Integer, List<Integer>> group : groups.entrySet()) {
            Optional<Fit> fit = search.apply(cases.chosen(group.getValue()));
            if (fit.isEmpty()) {
                return fit;
            }
            branches.computeIfAbsent(fit.get().formula(), formula -> new ArrayList<>())
                    .add(group.getKey());
            fitted += fit.get().fitted();
        }
        List<Map.Entry<Expression, List<Integer>>> inOrder = List.copyOf(branches.entrySet());
        Expression formula = inOrder.get(inOrder.size() - 1).getKey();
        for (int i = inOrder.size() - 2; i >= 0; i--) {
            formula = Conditional.inOrder(
                    Member.of(mode, inOrder.get(i).getValue()), inOrder.get(i).getKey(), formula);
        }
        return Optional.of(new Fit(formula, fitted, cases.size() - fitted));
    }
}
