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
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * The largest input of each of a dozen shapes. Where one is too costly to answer, it is kept to be run unchecked, and the
 * largest of that shape that can be answered takes its place.
 */
final class LimitCases {
    private static final int SHAPES = 12;
    private static final int SHAPES_OF_INTS = 2;
    private static final long HIGHEST_REACH = 1L << 40;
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
        long longest = greatestLimit(InputSizes.Kind.LENGTH);
        for (int shape : longest > 0 ? missed : missed.subList(0, Math.min(missed.size(), SHAPES_OF_INTS))) {
            long steps = (end - problem.stepsSpent()) / 5;
            Optional<TestCase> made = longest > 0
                    ? climb(reach -> Scale.largest(Scale.FULL, reach, shape), longest, steps)
                            .or(() -> climb(reach -> Scale.largest(2, reach, shape), longest, steps))
                    : climb(reach -> Scale.largest(reach, reach, shape), greatestLimit(InputSizes.Kind.VALUE), steps);
            made.ifPresent(this::keep);
        }
        maker.starvation("inputs at the true limits").ifPresent(notes);
        if (hasClaim && !unanswered.isEmpty()) {
            notes.accept(
                    "At the true limits, " + unanswered.size() + " of " + SHAPES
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
                .filter(each -> each.sizes().measures().values().stream().allMatch(InputSizes.Size::hasLimit))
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

    private long greatestLimit(InputSizes.Kind kind) {
        return problem.ceiling().measures().values().stream()
                .filter(each -> each.kind() == kind)
                .mapToLong(InputSizes.Size::limit)
                .max()
                .orElse(0);
    }

    /** The last input that can be answered as its reach grows towards a limit. From below, only the last try is wasted. */
    private Optional<TestCase> climb(LongFunction<Scale> scales, long limit, long steps) {
        Optional<TestCase> last = Optional.empty();
        for (long reach = 8; reach / 4 < Math.min(limit, HIGHEST_REACH); reach *= 4) {
            Scale scale = scales.apply(reach);
            Optional<TestCase> made = maker.draw(scale, steps).flatMap(input -> maker.answer(input, scale, steps));
            if (made.isEmpty()) {
                break;
            }
            last = made;
        }
        return last;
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
