package dev.umpire.judge.cases;

import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.input.Scale;
import dev.umpire.verifier.oracle.AnswerKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The largest input of each of a dozen shapes. Where one is too costly to answer, it is kept to be run unchecked, and the
 * largest of that shape that can be answered takes its place.
 */
final class LimitCases {
    private static final int SHAPES = 12;
    private static final long STEPS_FOR_A_CLAIM = 100_000_000;
    private static final long STEPS_FOR_A_SEARCH = 30_000_000;
    private static final long STEPS_TO_DRAW = 150_000_000;
    private static final long STEPS_AT_FULL_SIZE = 800_000_000;
    private static final long STEPS_FOR_SMALLER = 150_000_000;

    /** The cases stay in memory, so together they have no more characters than this. */
    private static final long MOST_CHARACTERS = 40_000_000;

    private final ContestProblem problem;
    private final boolean hasClaim;
    private final CaseMaker maker;
    private final CaseMaker unanswering;
    private final Map<String, TestCase> answered = new LinkedHashMap<>();
    private final Map<String, TestCase> unanswered = new LinkedHashMap<>();

    /** Without a claim, search answers. */
    LimitCases(ContestProblem problem, boolean hasClaim, Random random, Consumer<String> notes) {
        this.problem = problem;
        this.hasClaim = hasClaim;
        AnswerKey key = problem.key();
        maker = new CaseMaker(
                problem, Stage.LIMITS, hasClaim ? key::byClaim : input -> Optional.of(key.bySearch(input)), random);
        unanswering = new CaseMaker(problem, Stage.LIMITS, CaseMaker.NO_ORACLE, random);
        List<Integer> missed = atFullSize();
        long end = problem.stepsSpent() + STEPS_FOR_SMALLER;
        if (problem.ceiling().measures().values().stream().anyMatch(each -> each.kind() == InputSizes.Kind.LENGTH)) {
            for (int shape : missed) {
                long steps = (end - problem.stepsSpent()) / 5;
                longest(shape, Scale.FULL, steps)
                        .or(() -> longest(shape, 2, steps))
                        .ifPresent(this::keep);
            }
        }
        maker.starvation("inputs at the true limits").ifPresent(notes);
        if (hasClaim && !missed.isEmpty()) {
            notes.accept(
                    "At the true limits, " + missed.size() + " of " + SHAPES
                            + " shapes of input got no answer: the claim is too costly to"
                            + " evaluate on them, or does not cover them. One that takes a single pass over the input would reach further.");
        }
    }

    List<TestCase> answered() {
        return List.copyOf(answered.values());
    }

    /** None if some limit has no end: a program cannot be blamed for failing on a size that stands in for it. */
    List<TestCase> unanswered() {
        return unanswered.values().stream()
                .filter(each -> each.sizes().measures().values().stream().allMatch(InputSizes.Measure::hasLimit))
                .toList();
    }

    /** Returns the shapes that could not be answered. */
    private List<Integer> atFullSize() {
        List<Integer> missed = new ArrayList<>();
        long end = problem.stepsSpent() + STEPS_AT_FULL_SIZE;
        for (int shape = 0; shape < SHAPES; shape++) {
            // Search that has failed on several shapes is not worth trying on the rest.
            boolean isHopeless = !hasClaim && missed.size() >= 3;
            Scale scale = Scale.largest(Scale.FULL, Scale.FULL, shape);
            Optional<Draft> input = isHopeless || problem.stepsSpent() >= end || characters() > MOST_CHARACTERS
                    ? Optional.empty()
                    : maker.draw(scale, STEPS_TO_DRAW);
            Optional<TestCase> made =
                    input.flatMap(each -> maker.answer(each, scale, hasClaim ? STEPS_FOR_A_CLAIM : STEPS_FOR_A_SEARCH));
            made.ifPresent(this::keep);
            if (made.isEmpty()) {
                missed.add(shape);
                input.flatMap(each -> unanswering.answer(each, scale, STEPS_TO_DRAW))
                        .ifPresent(this::keep);
            }
        }
        return missed;
    }

    /** Climbs from short inputs, so that only the last try is wasted. */
    private Optional<TestCase> longest(int shape, long values, long steps) {
        Optional<TestCase> longest = Optional.empty();
        for (long length = 8; length <= 4 * Scale.LONGEST; length *= 4) {
            Scale scale = Scale.largest(values, length, shape);
            Optional<TestCase> made = maker.draw(scale, steps).flatMap(input -> maker.answer(input, scale, steps));
            if (made.isEmpty()
                    || longest.filter(last -> 2L * last.text().length()
                                    > made.get().text().length())
                            .isPresent()) {
                return made.isPresent() ? made : longest;
            }
            longest = made;
        }
        return longest;
    }

    private void keep(TestCase made) {
        (made.isAnswered() ? answered : unanswered).putIfAbsent(made.text(), made);
    }

    private long characters() {
        return Stream.concat(answered.keySet().stream(), unanswered.keySet().stream())
                .mapToLong(String::length)
                .sum();
    }
}
