package dev.umpire.rules.layout;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns the samples that were pasted from a statement into one ordinary sample for each case or query. */
public final class PastedSamples {
    /** For reading one pasted sample, and for the search that may be needed to cut its output: about two seconds. */
    private static final long STEPS = 500_000_000;

    /** The inputs in the order declared, the official answer, and the line of the file on which the case starts. */
    private record Answered(List<Value> inputs, String answer, Span span) {}

    private final Arena arena;
    private final LayoutReader reader;
    private final List<Answered> found = new ArrayList<>();

    private PastedSamples(Rules stated) {
        arena = new Arena(stated, new Budget(), true);
        reader = new LayoutReader(arena);
    }

    /**
     * Each reading with the pasted samples among its others. They are read under the first, which is the stated one.
     *
     * @throws InvalidGame if one breaks the layout or the limits
     */
    public static List<Rules> addedTo(List<Rules> readings) {
        List<Layout.Pasted> pasted =
                readings.get(0).layout().map(Layout::pasted).orElse(List.of());
        if (pasted.isEmpty()) {
            return readings;
        }
        var samples = new PastedSamples(readings.get(0));
        pasted.forEach(samples::read);
        return readings.stream().map(samples::addedTo).toList();
    }

    private Rules addedTo(Rules rules) {
        return rules.withSamples(Stream.concat(
                        rules.samples().stream(), found.stream().map(each -> sample(rules, each)))
                .sorted(Comparator.comparingInt(sample -> sample.span().start()))
                .toList());
    }

    private static Sample sample(Rules rules, Answered answered) {
        Map<Variable, Expr> inputs = new LinkedHashMap<>();
        for (Variable input : rules.inputVariables()) {
            inputs.put(input, new Expr.Constant(answered.inputs().get(inputs.size()), input.type(), answered.span()));
        }
        return new Sample(inputs, new Expr.Constant(Value.of(answered.answer()), answered.span()), answered.span());
    }

    private void read(Layout.Pasted pasted) {
        List<Span> lines = lines(pasted.input());
        List<Bindings> inputs = new ArrayList<>();
        List<Span> starts = new ArrayList<>();
        try {
            arena.budget()
                    .runWithin(
                            STEPS,
                            () -> reader.read(
                                    text(pasted.input()),
                                    read -> read.inputs().forEachAnswer(arena.rules(), each -> {
                                        inputs.add(each.copy());
                                        starts.add(lines.get(read.line() - 1));
                                    })));
        } catch (MalformedInputException e) {
            throw lines.get((int) e.line() - 1)
                    .error(String.valueOf(e.getMessage()), "mend the sample, the layout or the limits");
        } catch (LimitReached e) {
            throw lines.get(0).error("this sample could not be read: " + e.getMessage());
        }
        List<String> answers = OfficialOutput.cut(arena.rules(), text(pasted.output()), inputs.size())
                .orElseGet(() -> cutByTheRules(pasted.output(), inputs));
        for (int i = 0; i < answers.size(); i++) {
            List<Value> values = arena.rules().inputVariables().stream()
                    .map(inputs.get(i)::get)
                    .toList();
            found.add(new Answered(values, answers.get(i), starts.get(i)));
        }
    }

    /** The answers up to the first with which the rules disagree. Nothing shows where those after it begin. */
    private List<String> cutByTheRules(Span output, List<Bindings> inputs) {
        Span place = lines(output).get(0);
        String needed = "the input asks for " + inputs.size() + " answers";
        if (arena.rules().answer().type().width() != ValueType.VARIES) {
            int words = InputTokens.wordsOf(text(output)).size();
            throw place.error(
                    needed + ", but this output has " + words + (words == 1 ? " word" : " words"), "paste all of both");
        }
        var official = new OfficialOutput(text(output));
        List<String> answers = new ArrayList<>();
        try {
            arena.budget().runWithin(STEPS, () -> {
                while (answers.size() < inputs.size() && !official.isAstray()) {
                    answers.add(official.next(rightOutputs(inputs.get(answers.size()))));
                }
            });
        } catch (LimitReached | EvaluationError e) {
            throw place.error(
                    needed + ", and the rules could not show where each ends: " + e.getMessage(),
                    "put each answer on one line");
        }
        if (official.isAstray() ? answers.get(answers.size() - 1).isEmpty() : !official.atEnd()) {
            throw place.error(
                    needed + ", but this output has " + (official.atEnd() ? "fewer" : "more"), "paste all of both");
        }
        return answers;
    }

    private List<String> rightOutputs(Bindings inputs) {
        return arena.withinMemory(() -> {
            List<Value> first = List.of(arena.answer(inputs));
            return arena
                    .rules()
                    .accepted()
                    .map(all -> arena.evaluate(all, inputs).elements())
                    .orElse(first)
                    .stream()
                    .map(Value::printed)
                    .toList();
        });
    }

    /** Without the indentation that its lines share. */
    private static String text(Span pasted) {
        return pasted.source().text().substring(start(pasted), pasted.end()).stripIndent();
    }

    private static List<Span> lines(Span pasted) {
        String source = pasted.source().text();
        List<Span> lines = new ArrayList<>();
        int start = start(pasted);
        for (int i = start; i <= pasted.end(); i++) {
            if (i == pasted.end() || source.charAt(i) == '\n') {
                int indentation =
                        i - start - source.substring(start, i).stripLeading().length();
                lines.add(new Span(pasted.source(), start + indentation, i));
                start = i + 1;
            }
        }
        return lines;
    }

    /** A line break straight after the opening quotes is no part of the text. */
    private static int start(Span pasted) {
        return pasted.start() + (pasted.source().text().startsWith("\n", pasted.start()) ? 1 : 0);
    }
}
