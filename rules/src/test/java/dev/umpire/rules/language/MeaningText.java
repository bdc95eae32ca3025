package dev.umpire.rules.language;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClaimCases;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a file means, as text: its errors, or else each reading's first answers, samples and claims. */
final class MeaningText {
    private static final int FIRST_INPUTS = 6;

    private final Arena arena;
    private final Rules rules;
    private final long steps;
    private final StringJoiner lines;
    private long cases;

    private MeaningText(Rules rules, long steps, StringJoiner lines) {
        arena = new Arena(rules, new Budget(), true);
        this.rules = rules;
        this.steps = steps;
        this.lines = lines;
    }

    static String of(String text) {
        return of(() -> new Source("test.game", text), 20_000_000);
    }

    /** Each line may take so many steps. */
    static String of(Supplier<Source> source, long steps) {
        return DeepStack.call(() -> {
            var lines = new StringJoiner("\n", "", "\n");
            try {
                var file = new TypedFile(source.get());
                file.warnings().forEach(warning -> lines.add(warning.toString()));
                file.readings().forEach(rules -> new MeaningText(rules, steps, lines).write());
            } catch (InvalidGame invalid) {
                lines.add(invalid.getMessage());
            }
            return lines.toString();
        });
    }

    private void write() {
        arena.prepare(rules.claims());
        Caps caps = arena.caps(List.of());
        lines.add(rules.title() + ", " + rules.reading() + ", position "
                + rules.mechanics().position().stream().map(Variable::name).toList());
        add("first", () -> firstAnswers(caps));
        rules.samples().forEach(sample -> add("sample", () -> sample(sample)));
        for (FileClaim claim : rules.claims()) {
            add(claim.name(), () -> claim.meaningless().orElseGet(() -> claim(claim, caps)));
        }
    }

    private void add(String label, Supplier<String> work) {
        try {
            lines.add("  " + label + ": " + arena.budget().within(steps, () -> arena.withinMemory(work)));
        } catch (EvaluationError error) {
            lines.add("  " + label + ": " + error.diagnostic(""));
        } catch (LimitReached stop) {
            lines.add("  " + label + ": " + stop.getMessage());
        }
    }

    private String firstAnswers(Caps caps) {
        var answers = new StringJoiner(", ");
        try (Inputs inputs = arena.inputs(new Clipping(caps))) {
            for (int i = 0; i < FIRST_INPUTS && inputs.next(); i++) {
                answers.add(
                        inputs.values() + " " + arena.answer(inputs.bindings()).printed());
            }
        }
        return answers.toString();
    }

    private String sample(Sample sample) {
        var inputs = new Bindings();
        sample.inputs()
                .forEach((input, value) -> inputs.set(input, arena.evaluator().constant(value)));
        String expected = arena.evaluator().constant(sample.answer()).printed();
        return arena.brokenLimit(inputs)
                .orElseGet(() ->
                        outputs(inputs).anyMatch(output -> output.printed().equals(expected)) ? "passes" : "fails");
    }

    private Stream<Value> outputs(Bindings inputs) {
        return rules.accepted()
                .map(all -> arena.evaluate(all, inputs).elements().stream())
                .orElseGet(() -> Stream.of(arena.answer(inputs)));
    }

    private String claim(FileClaim claim, Caps caps) {
        String capped = caps.bind(claim, rules, arena.evaluator()) ? ", capped" : "";
        var clipping = new Clipping(caps);
        cases = 0;
        try (var walk = new ClaimCases(arena, claim, clipping)) {
            if (walk.until(() -> isFalse(claim, walk.bindings()))) {
                return "false at " + walk.values() + capped;
            }
        }
        return "true in " + (clipping.leftNothingOut() ? "all " : "") + cases + capped;
    }

    private boolean isFalse(FileClaim claim, Bindings bindings) {
        cases++;
        return !arena.isTrue(claim.condition(), bindings);
    }
}
