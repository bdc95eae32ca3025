package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Inputs up to the true limits, answered by claims. */
final class LimitCases {
    private static final int CORNERS = 8;
    private static final int TRIES_AT_CORNERS = 45;
    private static final long STEPS_FOR_CORNERS = 400_000_000;
    private static final long STEPS_FOR_THE_REST = 100_000_000;

    private final Problem problem;
    private final Function<Map<Variable, Value>, Optional<Answer>> oracle;
    private final Draws corners;
    private final Set<String> cornersMade = new HashSet<>();
    private int tries;
    private long stepsLeft = STEPS_FOR_CORNERS;

    LimitCases(Problem problem, Function<Map<Variable, Value>, Optional<Answer>> oracle) {
        this.problem = problem;
        this.oracle = oracle;
        this.corners = new Draws(problem.limits(), new Random(3));
    }

    /** The next of a few inputs with the largest values and the longest sequences; none when they are spent. */
    List<Case> nextCorner() {
        while (cornersMade.size() < CORNERS && tries < TRIES_AT_CORNERS && stepsLeft > 0) {
            long before = problem.stepsSpent();
            Optional<Case> made =
                    problem.attempt(stepsLeft, () -> corners.corner(tries++).flatMap(this::toCase));
            stepsLeft -= problem.stepsSpent() - before;
            if (made.isPresent() && cornersMade.add(made.get().text())) {
                return List.of(made.get());
            }
        }
        return List.of();
    }

    /** Many inputs that are quick to send. */
    List<Case> spread(int wanted) {
        var draws = new Draws(problem.limits(), new Random(4));
        Map<String, Case> cases = new LinkedHashMap<>();
        long end = problem.stepsSpent() + STEPS_FOR_THE_REST;
        for (int i = 0; i < 4 * wanted && cases.size() < wanted && problem.stepsSpent() < end; i++) {
            problem.attempt(STEPS_FOR_THE_REST / 4, () -> draws.anywhere().flatMap(this::toCase))
                    .ifPresent(each -> cases.putIfAbsent(each.text(), each));
        }
        return RandomCases.balanced(List.copyOf(cases.values()));
    }

    private Optional<Case> toCase(Map<Variable, Value> input) {
        return oracle.apply(input).flatMap(answer -> problem.toCase(input, answer, Stage.LIMITS));
    }
}
