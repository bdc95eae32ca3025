package dev.umpire.judge.cases;

import dev.umpire.judge.input.ClaimEdges;
import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.Scale;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.FileClaim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Inputs that are quick to send, from all over the limits and from the edges of the claims that answer them. */
final class ClaimedCases {
    static final int USUAL = 1_000;

    /** A claim is of use if it answers one of the largest this many of four times as many random inputs. */
    private static final int PROBES = 48;

    private static final long STEPS_A_CASE = 10_000_000;
    private static final long STEPS_ON_AVERAGE = 120_000;

    private final ContestProblem problem;
    private final Random random;
    private final CaseMaker maker;
    private final List<Draft> probes = new ArrayList<>();

    ClaimedCases(ContestProblem problem, Random random) {
        this.problem = problem;
        this.random = random;
        maker = new CaseMaker(problem, Stage.LIMITS, problem.key()::byClaim, random);
    }

    /** Whether a claim says what the answer is for some large inputs. One about a few small ones is no oracle. */
    boolean isOracle(FileClaim claim) {
        if (probes.isEmpty()) {
            long end = problem.stepsSpent() + 3 * STEPS_A_CASE;
            for (int i = 0; i < 20 * PROBES && probes.size() < 4 * PROBES && problem.stepsSpent() < end; i++) {
                maker.draw(anywhere(), STEPS_A_CASE / 4).ifPresent(probes::add);
            }
            probes.sort(Comparator.comparingLong(problem.limits()::size));
            probes.subList(0, probes.size() * 3 / 4).clear();
        }
        long end = problem.stepsSpent() + 10 * STEPS_A_CASE;
        return probes.stream()
                .takeWhile(probe -> problem.stepsSpent() < end)
                .anyMatch(probe -> problem.attempt(
                                2 * STEPS_A_CASE,
                                () -> Optional.of(problem.key().settles(claim, probe.bindings())))
                        .orElse(false));
    }

    List<TestCase> spread(int wanted, Consumer<String> notes) {
        List<ToLongFunction<Bindings>> gaps =
                ClaimEdges.of(problem.arena(), problem.key().trusted());
        for (Bindings lost : problem.key().automaton().losingInputs(wanted / 4, random)) {
            List<Value> values =
                    problem.rules().inputVariables().stream().map(lost::get).toList();
            problem.limits()
                    .fit(Draft.empty(), values)
                    .flatMap(input -> maker.answer(input, anywhere(), STEPS_A_CASE))
                    .ifPresent(maker::keep);
        }
        long end = problem.stepsSpent() + STEPS_ON_AVERAGE * Math.max(wanted, USUAL);
        for (int i = 0; i < 4 * wanted && maker.kept() < wanted && problem.stepsSpent() < end; i++) {
            boolean aims = !gaps.isEmpty() && i % 3 == 0;
            Scale scale = aims ? Scale.upTo(Scale.FULL, 6) : anywhere();
            Optional<Draft> drawn = maker.rareCase()
                    .flatMap(rare -> maker.mutate(rare, STEPS_A_CASE))
                    .or(() -> maker.draw(scale, STEPS_A_CASE));
            List<Draft> inputs = aims && drawn.isPresent()
                    ? maker.aim(drawn.get(), gaps.get(i / 3 % gaps.size()), STEPS_A_CASE)
                    : drawn.stream().toList();
            inputs.forEach(input -> maker.answer(input, scale, STEPS_A_CASE).ifPresent(maker::keep));
        }
        maker.starvation("inputs from all over the limits").ifPresent(notes);
        return maker.balanced();
    }

    /** Values from all over the limits, half the time scaled down, and sequences that are mostly short. */
    private Scale anywhere() {
        long lengths = random.nextInt(4) > 0 ? 8 : random.nextInt(8) > 0 ? 100 : 1000;
        return Scale.upTo(random.nextBoolean() ? Scale.FULL : 8L << random.nextInt(12), lengths);
    }
}
