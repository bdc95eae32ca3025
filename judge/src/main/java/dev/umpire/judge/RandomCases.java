package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/** Inputs beyond the reach of size order that search can still solve. */
final class RandomCases {
    private static final long STEPS = 60_000_000;
    private static final long STEPS_A_CASE = STEPS / 20;
    private static final int TRIES_A_CASE = 4;
    private static final int SWEPT = 2_000;
    private static final long STEPS_TO_SWEEP = 60_000_000;

    /** A level is half a bit of a value, and a quarter of a bit of a length. */
    private static final int HIGHEST_LEVEL = 126;

    private static final long LONGEST = 1_000;

    /** What grows. Search may manage huge elements in a short list, or a long list of small ones, but not both. */
    private enum Growth {
        BOTH,
        VALUES,
        LENGTHS
    }

    private final Problem problem;
    private final Random random = new Random(2);

    RandomCases(Problem problem) {
        this.problem = problem;
    }

    /** Random inputs that grow until search gives up, and then stay about that size. */
    List<Case> scattered(int wanted) {
        // What is drawn depends on what search costs, which must not depend on how far an earlier stage got.
        problem.arena().game().forget();
        var draws = new Draws(problem.limits(), random);
        Map<String, Case> cases = new LinkedHashMap<>();
        int[] levels = {4, 4, 4};
        int[] setbacks = new int[levels.length];
        long end = problem.stepsSpent() + STEPS;
        for (int tries = 0;
                tries < TRIES_A_CASE * wanted && cases.size() < wanted && problem.stepsSpent() < end;
                tries++) {
            int kind = tries % levels.length;
            int level = random.nextBoolean() ? levels[kind] : random.nextInt(levels[kind] + 1);
            Optional<Map<Variable, Value>> input =
                    problem.attempt(STEPS_A_CASE, () -> draw(draws, Growth.values()[kind], level));
            if (input.isEmpty()) {
                continue;
            }
            Optional<Case> solved = solve(input.get(), STEPS_A_CASE);
            solved.ifPresent(each -> cases.putIfAbsent(each.text(), each));
            if (solved.isEmpty()) {
                levels[kind] = level * 3 / 4;
                setbacks[kind]++;
            } else if (random.nextInt(1 + 4 * setbacks[kind] * setbacks[kind]) == 0) {
                levels[kind] = Math.min(HIGHEST_LEVEL, levels[kind] + 1);
            }
        }
        List<Case> all = new ArrayList<>(cases.values());
        Collections.shuffle(all, random);
        return balanced(all);
    }

    /**
     * Each int, or one element of each list, through its first values while all else stays at its least. Size order
     * never comes to a single pile of 1619.
     */
    List<Case> swept(Case smallest) {
        Map<Variable, long[]> base = problem.limits().numbers(smallest.written());
        List<Variable> moving = base.keySet().stream()
                .filter(each -> each.type() != ValueType.TEXT)
                .toList();
        Map<String, Case> cases = new LinkedHashMap<>();
        for (Variable variable : moving) {
            long[] least = Objects.requireNonNull(base.get(variable));
            long end = problem.stepsSpent() + STEPS_TO_SWEEP / moving.size();
            for (int step = 1; step <= SWEPT / moving.size() && problem.stepsSpent() < end; step++) {
                long[] numbers = Arrays.copyOf(least, Math.max(1, least.length));
                numbers[numbers.length - 1] += step;
                Map<Variable, long[]> wanted = new HashMap<>(base);
                wanted.put(variable, numbers);
                problem.attempt(STEPS_A_CASE, () -> problem.limits().fit(wanted))
                        .flatMap(input -> solve(input, STEPS_A_CASE))
                        .ifPresent(each -> cases.putIfAbsent(each.text(), each));
            }
        }
        return List.copyOf(cases.values());
    }

    /** The cases with their answers taking turns, so that a rare answer comes up even if only the first few are run. */
    static List<Case> balanced(List<Case> cases) {
        Map<String, Integer> seen = new HashMap<>();
        TreeMap<Integer, List<Case>> byTurn = new TreeMap<>();
        for (Case each : cases) {
            int turn = seen.merge(each.answer().text(), 1, Integer::sum);
            byTurn.computeIfAbsent(turn, unused -> new ArrayList<>()).add(each);
        }
        return byTurn.values().stream().flatMap(List::stream).toList();
    }

    private Optional<Map<Variable, Value>> draw(Draws draws, Growth growth, int level) {
        long values = (long) Math.pow(2, level / 2.0);
        long lengths = Math.min(LONGEST, 1 + (long) Math.pow(2, level / 4.0));
        return switch (growth) {
            case BOTH -> draws.within(values, lengths);
            case VALUES -> draws.within(values, 3);
            case LENGTHS -> draws.within(1 + random.nextInt(3), lengths);
        };
    }

    private Optional<Case> solve(Map<Variable, Value> input, long steps) {
        return problem.attempt(steps, () -> problem.toCase(input, problem.search(input), Stage.RANDOM));
    }
}
