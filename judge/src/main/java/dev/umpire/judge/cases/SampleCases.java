package dev.umpire.judge.cases;

import dev.umpire.judge.input.Draft;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.check.RightOutputs;
import dev.umpire.verifier.oracle.Answer;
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
    static List<TestCase> of(ContestProblem problem) {
        Arena arena = problem.arena();
        List<Sample> samples = problem.rules().samples();
        Map<String, TestCase> cases = new LinkedHashMap<>();
        for (Sample sample : samples) {
            var bindings = new Bindings();
            List<Value> written = new ArrayList<>();
            sample.inputs().forEach((variable, expr) -> {
                bindings.set(variable, arena.evaluator().setting(expr));
                written.add(arena.evaluator().setting(asWritten(variable, expr)));
            });
            Optional<String> broken = arena.brokenLimit(bindings);
            if (broken.isPresent()) {
                throw sample.span().error("this sample is outside the limits: " + broken.get());
            }
            String official = arena.evaluator().setting(sample.answer()).printed();
            Optional<Answer> found = problem.attempt(
                    STEPS / samples.size(), () -> Optional.of(problem.key().bySearch(bindings)));
            if (found.isPresent()
                    && new RightOutputs(found.get().outputs())
                            .matching(official)
                            .isEmpty()) {
                throw sample.span()
                        .error(
                                "the rules give `" + found.get().text()
                                        + "` for this sample, so they cannot judge a program",
                                "mend the rules or the sample; `umpire explain` shows the play");
            }
            // Under `accept`, the official output alone would fail a program that gives another right one.
            found.map(Answer::outputs)
                    .or(() -> problem.rules().accepted().isEmpty() ? Optional.of(List.of(official)) : Optional.empty())
                    .flatMap(outputs -> problem.limits()
                            .fit(Draft.empty(), written)
                            .flatMap(input -> problem.toCase(
                                    List.of(input), List.of(new Answer(outputs, Answer.SAMPLE)), Stage.SAMPLES)))
                    .ifPresent(made -> cases.putIfAbsent(made.text(), made));
        }
        return List.copyOf(cases.values());
    }

    /** Without the sorting that the type checker puts round a bag. */
    private static Expr asWritten(Variable variable, Expr expr) {
        return variable.isBag() && expr.is(Op.SORTED) ? expr.arg(0) : expr;
    }
}
