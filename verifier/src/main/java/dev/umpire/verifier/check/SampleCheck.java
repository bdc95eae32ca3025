package dev.umpire.verifier.check;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Sample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.narration.Narrator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Holds a file's samples against its rules. */
final class SampleCheck {
    /** No cap binds a sample, so together they get this many times a claim's effort, and each at least once that. */
    private static final int EFFORTS = 10;

    private final Arena arena;
    private final long effort;
    private final Diagnostics diagnostics;
    private long left;

    SampleCheck(Arena arena, long effort, Diagnostics diagnostics) {
        this.arena = arena;
        this.effort = effort;
        this.diagnostics = diagnostics;
        left = Math.min(effort, Long.MAX_VALUE / EFFORTS) * EFFORTS;
    }

    /** Empty for a sample outside the limits, which is an error in the file. */
    Optional<SampleResult> check(Sample sample) {
        var inputs = new Bindings();
        sample.inputs()
                .forEach((input, value) -> inputs.set(input, arena.evaluator().setting(value)));
        Map<String, Value> named = inputs.named(arena.rules().inputVariables());
        String expected = arena.evaluator().setting(sample.answer()).printed();
        long before = arena.budget().steps();
        try {
            StopSignal.check();
            return Activity.during(() -> "sample " + Words.values(named), () -> solve(sample, inputs, expected));
        } catch (LimitReached stop) {
            return Optional.of(new SampleResult(
                    named,
                    expected,
                    Optional.empty(),
                    Optional.ofNullable(stop.getMessage()),
                    new Narrator(arena).runaway(stop.trail()),
                    sample.span().line()));
        } catch (EvaluationError error) {
            String reason = diagnostics.stoppedBy(error, "for the sample " + Words.values(named));
            return Optional.of(new SampleResult(
                    named,
                    expected,
                    Optional.empty(),
                    Optional.of(reason),
                    Optional.empty(),
                    sample.span().line()));
        } finally {
            left -= arena.budget().steps() - before;
        }
    }

    private Optional<SampleResult> solve(Sample sample, Bindings inputs, String expected) {
        Optional<String> broken = withinEffort(() -> arena.brokenLimit(inputs));
        if (broken.isPresent()) {
            sample.span()
                    .error("this sample is outside the limits: " + broken.get(), "mend the sample, or widen the limits")
                    .diagnostics()
                    .forEach(diagnostics::add);
            return Optional.empty();
        }
        RightOutputs right = withinEffort(() -> RightOutputs.of(arena, inputs));
        Optional<String> match = right.matching(expected);
        String answer = match.orElse(right.first());
        Optional<Play> play = match.isPresent() ? Optional.empty() : Refutation.play(arena, () -> arena.start(inputs));
        return Optional.of(new SampleResult(
                inputs.named(arena.rules().inputVariables()),
                expected,
                Optional.of(answer),
                Optional.empty(),
                play,
                sample.span().line()));
    }

    private <T> T withinEffort(Supplier<T> work) {
        return arena.budget().within(Math.max(left, effort), () -> arena.withinMemory(work));
    }
}
