package dev.umpire.judge;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Every input in size order, answered by search, until a budget is spent. Each bag comes sorted and then shuffled. */
final class OrderedCases implements Supplier<List<Case>> {
    private static final int MOST_INPUTS = 3_000;
    private static final long STEPS = 100_000_000;
    private static final int AT_A_TIME = 100;

    /** Once a call has spent this much it hands over what it has, so that an early failure is found early. */
    private static final long STEPS_AT_A_TIME = STEPS / 10;

    private final Problem problem;
    private final Inputs inputs;
    private final Random random = new Random(1);
    private final Map<String, Case> byText = new HashMap<>();
    private long stepsLeft = STEPS;
    private int count;
    private boolean hasStopped;
    private boolean isComplete;

    OrderedCases(Problem problem) {
        this.problem = problem;
        this.inputs = problem.arena().inputs(new Clipping(Caps.NONE));
    }

    /** Whether every input within the limits has been given. */
    boolean isComplete() {
        return isComplete;
    }

    @Override
    public List<Case> get() {
        List<Case> cases = new ArrayList<>();
        long start = problem.stepsSpent();
        while (!hasStopped
                && (cases.isEmpty() || (cases.size() < AT_A_TIME && problem.stepsSpent() - start < STEPS_AT_A_TIME))) {
            long before = problem.stepsSpent();
            Optional<List<Case>> next = problem.within(stepsLeft, this::next);
            stepsLeft -= problem.stepsSpent() - before;
            next.ifPresent(cases::addAll);
            hasStopped = next.isEmpty() || ++count >= MOST_INPUTS || stepsLeft <= 0;
        }
        if (hasStopped) {
            inputs.close();
        }
        return cases;
    }

    private Optional<List<Case>> next() {
        Map<Variable, Value> input = new LinkedHashMap<>();
        try {
            if (!inputs.next()) {
                isComplete = true;
                return Optional.empty();
            }
            problem.arena()
                    .rules()
                    .inputVariables()
                    .forEach(each -> input.put(each, inputs.bindings().get(each)));
            Answer answer = problem.search(input);
            return Optional.of(Stream.of(input, shuffled(input))
                    .distinct()
                    .flatMap(written -> problem.toCase(written, answer, Stage.ORDERED).stream())
                    .filter(this::isNew)
                    .toList());
        } catch (EvaluationError error) {
            // Rules that outgrow 64 bits are right as far as they go.
            if (count > 0 && String.valueOf(error.getMessage()).startsWith("overflow")) {
                return Optional.empty();
            }
            throw new InvalidGame(error.diagnostic(input.isEmpty() ? "" : "for the input " + Problem.describe(input)));
        }
    }

    /** Each bag that has two different elements, in some order other than ascending. */
    private Map<Variable, Value> shuffled(Map<Variable, Value> sorted) {
        Map<Variable, Value> written = new LinkedHashMap<>(sorted);
        written.replaceAll((variable, value) -> {
            if (!variable.isBag()) {
                return value;
            }
            List<Long> items =
                    new ArrayList<>(LongStream.of(value.shared()).boxed().toList());
            List<Long> ascending = List.copyOf(items);
            Collections.shuffle(items, random);
            if (items.equals(ascending)) {
                Collections.reverse(items);
            }
            return Value.list(items.stream().mapToLong(Long::longValue).toArray());
        });
        return written;
    }

    private boolean isNew(Case made) {
        Case earlier = byText.putIfAbsent(made.text(), made);
        if (earlier != null && !earlier.answer().equals(made.answer())) {
            throw new InvalidGame(Diagnostic.about(
                    problem.arena().rules().source().name(),
                    "the layout writes the same text for " + Problem.describe(earlier.written()) + " and for "
                            + Problem.describe(made.written()) + ", whose answers differ",
                    "let `layout` write every input"));
        }
        return earlier == null;
    }
}
