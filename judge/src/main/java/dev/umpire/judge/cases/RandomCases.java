package dev.umpire.judge.cases;

import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.Scale;
import dev.umpire.judge.input.ValueNumbers;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs beyond the reach of size order that search can still solve. */
final class RandomCases {
    static final int USUAL = 3_000;

    private static final long STEPS_A_CASE = 4_000_000;
    private static final long STEPS_ON_AVERAGE = 55_000;
    private static final int LONG_TEXT = 400;
    private static final int CUTS = 12;

    /** Where drawing fails, one of this many of the latest cases is varied. */
    private static final int RECENT = 50;

    private static final int TRIES_A_CASE = 2;
    private static final int SWEPT = 2_000;
    private static final long STEPS_TO_SWEEP = 60_000_000;

    /** A level is half a bit of a value, and a quarter of a bit of a length. */
    private static final int HIGHEST_LEVEL = 126;

    private static final int FIRST_LEVEL = 4;
    private static final int SHORT = 7;

    /** Longer inputs come only in a few shapes, at the limits. */
    private static final long LONGEST = 1_000;

    /** What grows. Search may manage huge elements in a short list, or a long list of small ones, but not both. */
    private enum Growth {
        /** Short sequences and small graphs do not grow. Most faults of logic show in a few of them, so they come in numbers. */
        NONE(50, 30),
        LENGTHS_OF_SMALL_VALUES(20, 12),
        VALUES(25, 15),
        BOTH(35, 18),
        LENGTHS_OF_ANY_VALUES(100, 100);

        /** Its shares, in percent, of what the kinds before it have left. */
        private final int cases;

        private final int steps;

        Growth(int cases, int steps) {
            this.cases = cases;
            this.steps = steps;
        }
    }

    private final ContestProblem problem;
    private final Random random;
    private final CaseMaker maker;

    RandomCases(ContestProblem problem, Random random) {
        this.problem = problem;
        this.random = random;
        maker = new CaseMaker(
                problem, Stage.RANDOM, input -> Optional.of(problem.key().bySearch(input)), random);
    }

    /**
     * Random inputs that grow until search gives up, and then stay about that size.
     *
     * @param legal cases to vary where drawing fails
     */
    List<TestCase> scattered(int wanted, List<TestCase> legal, Consumer<String> notes) {
        long end = problem.stepsSpent() + STEPS_ON_AVERAGE * Math.max(wanted, USUAL);
        List<TestCase> known = new ArrayList<>(legal);
        for (Growth growth : Growth.values()) {
            grow(
                    growth,
                    (int) ((long) growth.cases * (wanted - maker.kept()) / 100),
                    (end - problem.stepsSpent()) / 100 * growth.steps,
                    known);
        }
        maker.starvation("random inputs").ifPresent(notes);
        if (maker.kept() == 0) {
            notes.accept(
                    "No random input could be both drawn and solved by search. A claim that gives the answer would reach further.");
        }
        return maker.balanced();
    }

    /** Most of the steps go to the largest inputs that search can solve, and the rest to a great many that are cheap. */
    private void grow(Growth growth, int wanted, long steps, List<TestCase> known) {
        long end = problem.stepsSpent() + steps;
        int enough = maker.kept() + wanted;
        long cheap = steps / Math.max(1, wanted);
        long leftForLarge = growth == Growth.NONE ? 0 : steps * 2 / 3;
        int top = FIRST_LEVEL;
        int cheapTop = FIRST_LEVEL;
        int setbacks = 0;
        int failures = 0;
        // A kind of input that can seldom be drawn and solved is soon dropped.
        for (int tries = 0;
                tries < TRIES_A_CASE * wanted
                        && maker.kept() < enough
                        && problem.stepsSpent() < end
                        && 3 * failures < 2 * tries + 6;
                tries++) {
            boolean isLarge = leftForLarge > 0 && tries % 2 == 0;
            int level = !isLarge
                    ? FIRST_LEVEL + random.nextInt(cheapTop - FIRST_LEVEL + 1)
                    : random.nextBoolean() ? top : random.nextInt(top + 1);
            long before = problem.stepsSpent();
            boolean isSolved = tryOne(scale(growth, level), isLarge ? STEPS_A_CASE : STEPS_A_CASE / 10, known);
            long cost = problem.stepsSpent() - before;
            failures += isSolved ? 0 : 1;

            if (!isLarge) {
                cheapTop = Math.max(FIRST_LEVEL, Math.min(top, cheapTop + (cost > 2 * cheap ? -3 : 1)));
            } else if (cost >= STEPS_A_CASE && !isSolved) {
                top = level * 3 / 4;
                setbacks++;
            } else if (random.nextInt(1 + 4 * setbacks * setbacks) == 0) {
                top = Math.min(HIGHEST_LEVEL, top + 1);
            }
            leftForLarge -= isLarge ? cost : 0;
        }
    }

    /** Says whether an input of this scale gave a case. */
    private boolean tryOne(Scale scale, long steps, List<TestCase> known) {
        Optional<Draft> input =
                maker.rareCase().flatMap(rare -> maker.mutate(rare, steps)).or(() -> maker.draw(scale, steps));
        if (input.isPresent() && solve(input.get(), scale, steps, known)) {
            return true;
        }
        if (known.isEmpty()) {
            // Even the smallest inputs are beyond search. A sorted one is the likeliest to be simple.
            input.flatMap(each -> maker.sorted(each, steps)).ifPresent(sorted -> solve(sorted, scale, steps, known));
        } else if (input.isEmpty() || known.size() < RECENT) {
            TestCase legal = known.get(known.size() - 1 - random.nextInt(Math.min(known.size(), RECENT)));
            maker.mutate(legal, steps).ifPresent(varied -> solve(varied, scale, steps, known));
        }
        return false;
    }

    private boolean solve(Draft input, Scale scale, long steps, List<TestCase> known) {
        long before = problem.stepsSpent();
        Optional<TestCase> solved = maker.answer(input, scale, steps);
        solved.ifPresent(maker::keep);
        solved.ifPresent(known::add);
        if (solved.isPresent()
                && solved.get().text().length() > LONG_TEXT
                && solved.get().sent().queries().isEmpty()) {
            keepCuts(input, scale, problem.stepsSpent() - before);
        }
        return solved.isPresent();
    }

    /** Play often eats a sequence from one end. What is left is then an input that search has just solved, for nothing. */
    private void keepCuts(Draft solved, Scale scale, long cost) {
        for (boolean atStart : new boolean[] {true, false}) {
            Stream.generate(() -> maker.shorten(solved, atStart, STEPS_A_CASE)
                            .flatMap(cut -> maker.answer(cut, scale, cost / CUTS)))
                    .limit(CUTS)
                    .takeWhile(Optional::isPresent)
                    .forEach(made -> maker.keep(made.orElseThrow()));
        }
    }

    private Scale scale(Growth growth, int level) {
        long values = (long) Math.pow(2, level / 2.0);
        long lengths = Math.min(LONGEST, 1 + (long) Math.pow(2, level / 4.0));
        return switch (growth) {
            case NONE -> Scale.upTo(Scale.FULL, SHORT);
            case LENGTHS_OF_SMALL_VALUES -> Scale.upTo(1 + random.nextInt(3), lengths);
            case LENGTHS_OF_ANY_VALUES -> Scale.upTo(Scale.FULL, lengths);
            case VALUES -> Scale.upTo(values, 3);
            case BOTH -> Scale.upTo(values, lengths);
        };
    }

    /**
     * Each int, or one element of each list, through its first values while all else stays at its least. Size order never
     * comes to a single pile of 1619.
     */
    List<TestCase> swept(TestCase smallest) {
        Draft base = problem.draft(smallest, 0);
        List<Variable> variables = problem.rules().inputVariables();
        List<Integer> moving = IntStream.range(0, variables.size())
                .filter(i -> variables.get(i).type() == ValueType.INT
                        || variables.get(i).type() == ValueType.LIST)
                .boxed()
                .toList();
        Map<String, TestCase> cases = new LinkedHashMap<>();
        for (int index : moving) {
            Value least = base.written().get(index).equals(Value.list())
                    ? Value.list(0)
                    : base.written().get(index);
            long[] numbers = ValueNumbers.of(least);
            long end = problem.stepsSpent() + STEPS_TO_SWEEP / moving.size();
            for (int step = 1; step <= SWEPT / moving.size() && problem.stepsSpent() < end; step++) {
                numbers[numbers.length - 1]++;
                problem.attempt(
                                STEPS_A_CASE,
                                () -> problem.limits()
                                        .legal(base, base.replacing(index, ValueNumbers.with(least, numbers))))
                        .flatMap(input -> maker.answer(input, Scale.upTo(3, 3), STEPS_A_CASE))
                        .ifPresent(made -> cases.putIfAbsent(made.text(), made));
            }
        }
        return List.copyOf(cases.values());
    }
}
