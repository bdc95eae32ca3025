package dev.umpire.judge.cases;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.InputLimits;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.input.Scale;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.layout.BatchLimits;
import dev.umpire.rules.layout.LayoutCase;
import dev.umpire.rules.layout.LayoutWriter;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Oracle;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.oracle.AnswerKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game as a contest problem: turns inputs into cases, with their text and their answers. It belongs to one thread at a time. */
public final class ContestProblem implements AutoCloseable {
    /** Enough to write out, measure or check the largest input. */
    static final long STEPS_TO_WRITE = 500_000_000;

    private final Arena arena;
    private final InputLimits limits;
    private final LayoutWriter writer;
    private final BatchLimits batchLimits;
    private final Batching batching;
    private final InputSizes ceiling;
    private final AnswerKey key;

    /**
     * The file's stated rules.
     *
     * @param against the claims to take on the user's word
     * @throws InvalidGame if it has no layout, or one of those claims does not hold
     */
    public ContestProblem(GameFile file, List<String> against) {
        Rules rules = file.typed().stated();
        if (rules.layout().isEmpty()) {
            throw noLayout(rules);
        }
        // Claims are checked at the same time, with memory of their own.
        arena = HeapOracle.arena(rules, new Budget(Budget.defaultBytes() / 2), true);
        arena.prepare(List.of());
        limits = new InputLimits(arena);
        writer = new LayoutWriter(arena);
        arena.evaluator().prepare(writer.expressions());
        batchLimits = new BatchLimits(arena);
        batching = writer.allowsBatches() ? Batching.of(batchLimits) : Batching.SINGLE;
        ceiling = attempt(STEPS_TO_WRITE, () -> Optional.of(limits.ceiling())).orElse(InputSizes.NONE);
        key = AnswerKey.of(file, arena, against);
    }

    private static InvalidGame noLayout(Rules rules) {
        String items = rules.inputVariables().stream()
                .map(input -> input.type().isList() ? "len(" + input.name() + "); " + input.name() : input.name())
                .collect(Collectors.joining(", "));
        return rules.error(
                "this file has no `layout`, so there is no way to write a program's input",
                rules.queries().isPresent()
                        ? "add one that writes the inputs and then `queries`"
                        : "add a line such as `layout: " + items + "` or `layout cases: " + items + "`");
    }

    public Rules rules() {
        return arena.rules();
    }

    Arena arena() {
        return arena;
    }

    public InputLimits limits() {
        return limits;
    }

    public Batching batching() {
        return batching;
    }

    /** The limits, with no sizes yet. */
    public InputSizes ceiling() {
        return ceiling;
    }

    public AnswerKey key() {
        return key;
    }

    /** The cases of a whole input file: these, with the last repeated if a file must hold more. */
    public List<TestCase> padded(List<TestCase> cases) {
        List<TestCase> padded = new ArrayList<>(cases);
        padded.addAll(Collections.nCopies(Math.max(0, batching.least() - cases.size()), cases.get(cases.size() - 1)));
        return padded;
    }

    public String inputFile(List<TestCase> cases) {
        return writer.file(padded(cases).stream().map(TestCase::text).toList());
    }

    public String answerFile(List<TestCase> cases) {
        return padded(cases).stream().map(TestCase::expected).collect(Collectors.joining());
    }

    /** How many queries a case with these inputs may hold; just 1 if the file has none. */
    IntSet queryCounts(Draft input) {
        return rules().queries()
                .map(query -> ((IntValues) arena.evaluator().values(query.times(), input.bindings(), Oracle.NONE))
                        .ints()
                        .within(1, Long.MAX_VALUE))
                .orElse(IntSet.range(1, 1, 1));
    }

    /**
     * The case of some legal inputs that differ only in their query, unless the layout cannot send it. The last are repeated
     * if the case must hold more.
     *
     * @param answers one for each input, or none
     */
    public Optional<TestCase> toCase(List<Draft> inputs, List<Answer> answers, Stage stage) {
        Draft first = inputs.get(0);
        IntSet counts = queryCounts(first);
        if (counts.isEmpty() || counts.last() < inputs.size() || counts.first() > Scale.LONGEST) {
            return Optional.empty();
        }
        int count = (int) counts.ceiling(inputs.size());
        List<Variable> variables = rules().inputVariables();
        int before = limits.beforeQuery();
        Map<Variable, Value> written = new LinkedHashMap<>();
        IntStream.range(0, before)
                .forEach(i -> written.put(variables.get(i), first.written().get(i)));
        List<List<Value>> queries = rules().queries().isEmpty()
                ? List.of()
                : repeated(inputs, count).stream()
                        .map(each -> each.written().subList(before, variables.size()))
                        .toList();
        var sent = new LayoutCase(written, queries);
        InputSizes measured = IntStream.range(0, variables.size())
                .mapToObj(i -> InputSizes.of(
                        variables.get(i).name(),
                        limits.set(i, first),
                        inputs.stream()
                                .limit(i < before ? 1 : count)
                                .map(each -> each.written().get(i))
                                .toList()))
                .reduce(InputSizes.NONE, InputSizes::max);
        InputSizes sizes = queries.isEmpty() ? measured : measured.max(InputSizes.ofLength("queries", count, counts));
        List<Answer> all = answers.isEmpty() ? answers : repeated(answers, count);
        return writer.write(sent)
                .map(text -> new TestCase(sent, text, all, stage, sizes, load(sent, sizes, text, all)))
                .filter(made -> !batchLimits.statesTotals()
                        || batching.least() * made.load().possible() <= 1);
    }

    private Load load(LayoutCase sent, InputSizes sizes, String text, List<Answer> answers) {
        if (batchLimits.statesTotals()) {
            double share = batchLimits.share(sent);
            return new Load(share, share);
        }
        return Load.guessed(
                sizes,
                ceiling,
                text.length()
                        + answers.stream()
                                .mapToLong(each -> each.text().length())
                                .sum());
    }

    private static <T> List<T> repeated(List<T> some, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> some.get(Math.min(i, some.size() - 1)))
                .toList();
    }

    /** The inputs of a case, with one of its queries. */
    public Draft draft(TestCase made, int query) {
        return limits.fit(Draft.empty(), made.written(query)).orElseThrow();
    }

    /** The inputs of a case by name, as the rules see them. A report needs them even after a stop, so that is ignored. */
    public Map<String, Value> values(TestCase made, int query) {
        return new StopSignal().govern(() -> draft(made, query).bindings().named(rules().inputVariables()));
    }

    /** The inputs of a case as they are sent, such as {@code n = 3, a = [2, 1]}. */
    public String describe(TestCase made, int query) {
        return Words.values(Words.named(rules().inputVariables(), made.written(query)));
    }

    /**
     * Does work that is of use only if it comes out within a number of steps. An error counts as not coming out: a large
     * input may well overflow an expression that was written for small ones.
     */
    public <T> Optional<T> attempt(long steps, Supplier<Optional<T>> work) {
        try {
            return arena.budget().attempt(steps, () -> arena.withinMemory(work)).flatMap(result -> result);
        } catch (EvaluationError noValue) {
            return Optional.empty();
        }
    }

    public long stepsSpent() {
        return arena.budget().steps();
    }

    @Override
    public void close() {
        key.close();
    }
}
