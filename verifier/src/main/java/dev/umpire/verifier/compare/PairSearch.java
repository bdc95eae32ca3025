package dev.umpire.verifier.compare;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.check.Coverage;
import dev.umpire.verifier.check.RightOutputs;
import dev.umpire.verifier.narration.Narration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Tries the inputs that two readings both allow, in size order, until their answers differ. */
final class PairSearch {
    private static final int STEPS_A_CASE = 30;

    private final Arena one;
    private final Arena other;
    private final Caps caps;
    private final Coverage coverage;
    private final Inputs inputs;
    private final List<String> readings;
    private volatile Map<String, Value> last = Map.of();
    private long cases;

    /** The arenas share a budget. */
    PairSearch(Arena one, Arena other, Caps caps) {
        this.one = one;
        this.other = other;
        this.caps = caps;
        coverage = Coverage.ofInputs(one.rules(), caps);
        inputs = one.inputs(coverage.clipping());
        readings = List.of(one.rules().reading(), other.rules().reading());
    }

    Pairing run(long effort, Consumer<Diagnostic> errors) {
        boolean capped = true;
        try (inputs) {
            StopSignal.check();
            capped = one.budget().within(effort, () -> caps.bindInputs(one.rules(), one.evaluator()));
            long steps = capped ? Long.MAX_VALUE : effort;
            return Activity.during(
                            this::progress,
                            () -> one.budget().within(steps, () -> one.withinMemory(this::firstDifference)))
                    .orElseGet(this::afterEveryInput);
        } catch (LimitReached stop) {
            boolean runsAway = cases < Narration.FEW_CASES && Narration.runsAway(stop);
            if (capped || cases == 0 || runsAway || stop.limit() != LimitReached.Limit.EFFORT) {
                return new Pairing.Undecided(readings, cases, stop.getMessage() + at());
            }
            return new Pairing.Agree(readings, cases, coverage.upTo("input", last));
        } catch (EvaluationError error) {
            Diagnostic diagnostic = error.diagnostic("comparing " + String.join(" with ", readings) + at());
            errors.accept(diagnostic);
            return new Pairing.Undecided(readings, cases, Narration.stoppedBy(diagnostic) + at());
        }
    }

    private Optional<Pairing> firstDifference() {
        // A reading may replace a def that the limits use, and each reading numbers its own variables.
        var same = new Bindings();
        List<Variable> mine = one.rules().inputVariables();
        List<Variable> theirs = other.rules().inputVariables();
        while (inputs.next()) {
            one.budget().spend(STEPS_A_CASE);
            for (int i = 0; i < mine.size(); i++) {
                same.set(theirs.get(i), inputs.bindings().get(mine.get(i)));
            }
            if (other.brokenLimit(same).isEmpty()) {
                RightOutputs ours = RightOutputs.of(one, inputs.bindings());
                RightOutputs others = RightOutputs.of(other, same);
                Optional<String> onlyOurs = ours.firstNotIn(others);
                Optional<String> onlyOthers = others.firstNotIn(ours);
                if (onlyOurs.isPresent() || onlyOthers.isPresent()) {
                    List<String> answers = List.of(onlyOurs.orElse(ours.first()), onlyOthers.orElse(others.first()));
                    return Optional.of(new Pairing.Differ(readings, inputs.values(), answers));
                }
                last = inputs.values();
                cases++;
            }
        }
        return Optional.empty();
    }

    private Pairing afterEveryInput() {
        if (cases == 0) {
            return new Pairing.Undecided(
                    readings,
                    0,
                    "they have no input in common"
                            + (coverage.clipping().leftNothingOut() ? "" : " with " + coverage.bounds()));
        }
        return new Pairing.Agree(
                readings, cases, coverage.isWhole() ? "every input within the limits" : "every " + coverage.bounds());
    }

    private String progress() {
        return String.join(" against ", readings) + Words.at(last) + coverage.capsInForce();
    }

    private String at() {
        return Words.at(inputs.values());
    }
}
