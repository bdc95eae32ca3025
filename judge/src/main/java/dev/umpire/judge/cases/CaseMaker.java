package dev.umpire.judge.cases;

import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.InputSampler;
import dev.umpire.judge.input.Scale;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.verifier.oracle.Answer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Draws inputs, answers them with one oracle, and keeps the cases that result. */
final class CaseMaker {
    /** For inputs that are only to be run. */
    static final Function<Bindings, Optional<Answer>> NO_ORACLE = any -> Optional.empty();

    /** A case that need not be as large as it can be holds up to this many queries. */
    private static final int SOME_QUERIES = 100;

    /** With more different answers than this, none is special for being rare. */
    private static final int FEW_ANSWERS = 5;

    private final ContestProblem problem;
    private final Stage stage;
    private final Function<Bindings, Optional<Answer>> oracle;
    private final Random random;
    private final InputSampler sampler;
    private final Set<String> texts = new HashSet<>();

    /** The cases that are kept, by the first word of their answer. */
    private final Map<String, List<TestCase>> byAnswer = new LinkedHashMap<>();

    private int draws;
    private int lost;

    CaseMaker(ContestProblem problem, Stage stage, Function<Bindings, Optional<Answer>> oracle, Random random) {
        this.problem = problem;
        this.stage = stage;
        this.oracle = oracle;
        this.random = random;
        sampler = new InputSampler(problem.limits(), random);
    }

    /** A legal input, if one is found in so many steps. */
    Optional<Draft> draw(Scale scale, long steps) {
        Optional<Draft> input = problem.attempt(steps, () -> sampler.draw(scale));
        draws++;
        lost += input.isEmpty() ? 1 : 0;
        return input;
    }

    Optional<Draft> mutate(TestCase legal, long steps) {
        return problem.attempt(steps, () -> sampler.mutate(problem.draft(legal, 0)));
    }

    Optional<Draft> sorted(Draft legal, long steps) {
        return problem.attempt(steps, () -> sampler.sorted(legal));
    }

    Optional<Draft> shorten(Draft legal, boolean atStart, long steps) {
        return problem.attempt(steps, () -> sampler.shorten(legal, atStart));
    }

    List<Draft> aim(Draft legal, ToLongFunction<Bindings> gap, long steps) {
        return problem.attempt(steps, () -> Optional.of(sampler.aim(legal, gap)))
                .orElse(List.of());
    }

    /** The case of an input, if it can be answered in so many steps. It gets the queries that they suffice for, and repeats. */
    @SuppressWarnings("ReferenceEquality") // An oracle is known by its identity.
    Optional<TestCase> answer(Draft input, Scale scale, long steps) {
        List<Draft> asked = new ArrayList<>();
        List<Answer> answers = new ArrayList<>();
        int wanted = problem.attempt(steps, () -> queryCount(input, scale)).orElse(0);
        problem.attempt(steps, () -> {
            for (int i = 0; i < wanted - wanted / 8 && (i < SOME_QUERIES || !asked.isEmpty()); i++) {
                Optional<Draft> query = i == 0 ? Optional.of(input) : sampler.drawQuery(input, queryScale(scale));
                Optional<Answer> answer = query.flatMap(each -> oracle.apply(each.bindings()));
                answer.ifPresent(answers::add);
                query.filter(each -> answer.isPresent() || oracle == NO_ORACLE).ifPresent(asked::add);
            }
            return Optional.empty();
        });
        int different = asked.size();
        while (different > 0 && asked.size() < wanted) {
            int again = random.nextInt(different);
            asked.add(asked.get(again));
            answers.addAll(answers.isEmpty() ? List.of() : List.of(answers.get(again)));
        }
        return different == 0
                ? Optional.empty()
                : problem.attempt(ContestProblem.STEPS_TO_WRITE, () -> problem.toCase(asked, answers, stage));
    }

    private Optional<Integer> queryCount(Draft input, Scale scale) {
        IntSet counts = problem.queryCounts(input).within(1, Scale.LONGEST);
        boolean isFull = scale.shape().isPresent() && scale.lengths() == Scale.FULL;
        long most = isFull ? Scale.LONGEST : 1 + random.nextInt(SOME_QUERIES);
        return counts.isEmpty() ? Optional.empty() : Optional.of((int) counts.floor(Math.max(most, counts.first())));
    }

    /** A query is often a place in a sequence, and the places at its ends matter most. */
    private Scale queryScale(Scale scale) {
        long values = Math.max(scale.values(), scale.lengths());
        return random.nextInt(4) == 0
                ? Scale.largest(values, scale.lengths(), random.nextInt(100))
                : Scale.upTo(values, scale.lengths());
    }

    /** Keeps a case, unless it has been kept before. */
    void keep(TestCase made) {
        if (texts.add(made.text())) {
            String word = made.isAnswered() ? made.answers().get(0).text().split(" ", 2)[0] : "";
            byAnswer.computeIfAbsent(word, key -> new ArrayList<>()).add(made);
        }
    }

    int kept() {
        return texts.size();
    }

    /** Now and then, a case whose answer is rare. Inputs like it are the best hope of more. */
    Optional<TestCase> rareCase() {
        return byAnswer.values().stream()
                .min(Comparator.comparingInt(List::size))
                .filter(rarest -> byAnswer.size() <= FEW_ANSWERS
                        && 2 * byAnswer.size() * rarest.size() < kept()
                        && random.nextInt(3) == 0)
                // A short one is cheap to vary.
                .flatMap(rarest -> random.ints(3, 0, rarest.size())
                        .mapToObj(rarest::get)
                        .min(Comparator.comparingInt(each -> each.text().length())));
    }

    /** The cases in random order, with their answers taking turns, so that a rare one comes up among the first few. */
    List<TestCase> balanced() {
        List<List<TestCase>> turns = new ArrayList<>();
        for (List<TestCase> alike : byAnswer.values()) {
            Collections.shuffle(alike, random);
            while (turns.size() < alike.size()) {
                turns.add(new ArrayList<>());
            }
            IntStream.range(0, alike.size()).forEach(turn -> turns.get(turn).add(alike.get(turn)));
        }
        turns.forEach(turn -> Collections.shuffle(turn, random));
        return turns.stream().flatMap(List::stream).toList();
    }

    /** A warning, if some condition cost most of the draws. */
    Optional<String> starvation(String inputs) {
        return sampler.obstacle()
                .filter(condition -> 2 * lost > draws)
                .map(condition -> "Of " + Words.grouped(draws) + " " + inputs + ", " + Words.grouped(lost)
                        + " could not be made to meet `" + condition
                        + "`. If a family such as `trees`, `graphs` or `sets` can say that, use it instead.");
    }
}
