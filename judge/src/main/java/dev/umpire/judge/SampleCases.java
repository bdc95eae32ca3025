package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The official samples, once it is known that the rules agree with them. */
final class SampleCases {
    /** For all the samples together. One that is too large to search is still sent, with its official answer. */
    private static final long STEPS = 30_000_000;

    private SampleCases() {}

    /** Throws {@link InvalidGame} for a sample that is outside the limits, or that the rules contradict. */
    static List<Case> of(Problem problem) {
        Arena arena = problem.arena();
        List<Sample> samples = arena.rules().samples();
        List<Case> cases = new ArrayList<>();
        for (Sample sample : samples) {
            Map<Variable, Value> input = new LinkedHashMap<>();
            sample.inputs()
                    .forEach((variable, expr) ->
                            input.put(variable, arena.evaluator().setting(asWritten(variable, expr))));
            Optional<String> broken = arena.brokenLimit(Bindings.of(Limits.sorted(input)));
            if (broken.isPresent()) {
                throw sample.span().error("this sample is outside the limits: " + broken.get());
            }
            String official = arena.evaluator().setting(sample.answer()).printed();
            Optional<Answer> found = problem.attempt(STEPS / samples.size(), () -> Optional.of(problem.search(input)));
            if (found.isPresent() && !found.get().text().equals(official)) {
                throw sample.span()
                        .error(
                                "the rules give `" + found.get().text()
                                        + "` for this sample, so they cannot judge a program",
                                "mend the rules or the sample; `umpire explain` shows the play");
            }
            problem.toCase(input, new Answer(official, Answer.SAMPLE), Stage.SAMPLES)
                    .ifPresent(cases::add);
        }
        return cases;
    }

    /** Without the sorting that the type checker puts round a bag. */
    private static Expr asWritten(Variable variable, Expr expr) {
        return variable.isBag() && expr instanceof Expr.Apply apply && apply.op() == Op.SORTED
                ? apply.args().get(0)
                : expr;
    }
}
