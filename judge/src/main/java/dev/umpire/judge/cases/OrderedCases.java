package dev.umpire.judge.cases;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.InputLimits;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.verifier.oracle.Answer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every input in size order, answered by search, until a budget is spent. One that can be written in another order comes both
 * ways. Those that only rename the letters of another are put off to the end. Inputs that differ only in their query share a case.
 */
public final class OrderedCases {
    static final int USUAL_INPUTS = 3_000;

    private static final long STEPS_AN_INPUT = 33_000;
    private static final int AT_A_TIME = 100;

    /** Once a call has spent this much it hands over what it has, so that an early failure is found early. */
    private static final long STEPS_AT_A_TIME = 10_000_000;

    /** If search gives up after fewer inputs, the user is told. */
    private static final int FEW_INPUTS = 100;

    private final ContestProblem problem;
    private final Consumer<String> notes;
    private final Inputs inputs;
    private final int mostInputs;
    private final Random random = new Random(1);
    private final Map<String, TestCase> inOrder = new LinkedHashMap<>();
    private final List<TestCase> putOff = new ArrayList<>();
    private long stepsLeft;
    private int count;
    private boolean hasStopped;
    private boolean isComplete;

    private record Solved(Draft input, Answer answer) {}

    OrderedCases(ContestProblem problem, int mostInputs, Consumer<String> notes) {
        this.problem = problem;
        this.notes = notes;
        this.mostInputs = mostInputs;
        stepsLeft = STEPS_AN_INPUT * mostInputs;
        inputs = problem.arena().inputs(new Clipping(Caps.NONE));
    }

    /** All that have been made so far, in size order. */
    public List<TestCase> made() {
        return List.copyOf(inOrder.values());
    }

    /** Whether those are every input within the limits. */
    public boolean isComplete() {
        return isComplete;
    }

    /** Some more cases; none once they have run out. */
    List<TestCase> more() {
        List<TestCase> cases = new ArrayList<>();
        Map<List<Value>, List<Solved>> byCase = new LinkedHashMap<>();
        boolean hasQueries = problem.rules().queries().isPresent();
        long start = problem.stepsSpent();
        while (!hasStopped
                && (cases.isEmpty() || (cases.size() < AT_A_TIME && problem.stepsSpent() - start < STEPS_AT_A_TIME))) {
            next().ifPresent(solved -> {
                if (hasQueries) {
                    byCase.computeIfAbsent(
                                    solved.input
                                            .written()
                                            .subList(0, problem.limits().beforeQuery()),
                                    key -> new ArrayList<>())
                            .add(solved);
                } else {
                    add(List.of(solved), cases);
                }
            });
        }
        for (List<Solved> queries : byCase.values()) {
            int most = (int) Math.max(
                    1,
                    Math.min(
                            queries.size(),
                            problem.queryCounts(queries.get(0).input).last()));
            for (int from = 0; from < queries.size(); from += most) {
                add(queries.subList(from, Math.min(queries.size(), from + most)), cases);
            }
        }
        if (hasStopped) {
            inputs.close();
            cases.addAll(putOff);
            putOff.clear();
        }
        return cases;
    }

    private Optional<Solved> next() {
        long before = problem.stepsSpent();
        hasStopped = true;
        try {
            Optional<Solved> solved = problem.arena().budget().within(stepsLeft, this::solveNext);
            stepsLeft -= problem.stepsSpent() - before;
            hasStopped = solved.isEmpty() || ++count >= mostInputs;
            return solved;
        } catch (LimitReached limit) {
            limit.rethrowIfStop();
            giveUp(limit.getMessage());
        } catch (EvaluationError error) {
            // Rules that outgrow 64 bits are right as far as they go.
            if (count == 0 || !String.valueOf(error.getMessage()).startsWith("overflow")) {
                throw new InvalidGame(error.diagnostic(Words.forInput(inputs.values())));
            }
            giveUp("a number outgrew 64 bits");
        }
        return Optional.empty();
    }

    private Optional<Solved> solveNext() {
        if (!inputs.next()) {
            isComplete = true;
            return Optional.empty();
        }
        Bindings bindings = inputs.bindings().copy();
        var input = new Draft(
                problem.rules().inputVariables().stream().map(bindings::get).toList(), bindings);
        return Optional.of(new Solved(input, problem.key().bySearch(bindings)));
    }

    private void giveUp(@Nullable String cause) {
        if (count < FEW_INPUTS) {
            notes.accept("Size order ended after " + Words.count(count, "input") + ": " + cause + ". To get further, "
                    + (problem.rules().requires().isEmpty()
                            ? "give the moves tighter ranges."
                            : "say in the inputs' limits what `require` says."));
        }
    }

    private void add(List<Solved> queries, List<TestCase> cases) {
        InputLimits limits = problem.limits();
        List<Draft> sorted = queries.stream().map(Solved::input).toList();
        Draft scrambled = limits.scrambled(sorted.get(0), random);
        // A case is written from its first input and all the queries.
        List<Draft> unsorted =
                Stream.concat(Stream.of(scrambled), sorted.stream().skip(1)).toList();
        for (List<Draft> written :
                scrambled.written().equals(sorted.get(0).written()) ? List.of(sorted) : List.of(sorted, unsorted)) {
            problem.toCase(written, queries.stream().map(Solved::answer).toList(), Stage.ORDERED)
                    .filter(this::isNew)
                    .ifPresent((limits.skipsLetters(scrambled) ? putOff : cases)::add);
        }
    }

    private boolean isNew(TestCase made) {
        TestCase earlier = inOrder.putIfAbsent(made.text(), made);
        if (earlier != null && !earlier.answers().equals(made.answers())) {
            throw problem.rules()
                    .error(
                            "the layout writes the same text for " + problem.describe(earlier, 0) + " and for "
                                    + problem.describe(made, 0) + ", whose answers differ",
                            "let `layout` write every input");
        }
        return earlier == null;
    }
}
