package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Numeration;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.learn.RandomWords;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Solves one arena's game by an automaton, if it can, and remembers how that went. */
public final class AutomatonSolver {
    /** The steps for all the numerations together: under a second. Wythoff's game needs about a twentieth. */
    private static final long STEPS = 75_000_000;

    /** The steps for reading the rules and a claim in one numeration. */
    private static final long STEPS_TO_READ = STEPS / 5;

    /** Small tables are tried in every numeration before any large one, since most automata are small. */
    private static final long[] TABLE_SIZES = {1 << 10, 1 << 13, 1 << 16};

    private final Arena arena;
    private final List<ProvedAutomaton> solved = new ArrayList<>();

    /** Each numeration in which learning has failed, and whether that was for Grundy values. */
    private final Set<List<Object>> failed = new HashSet<>();

    private @Nullable TrackLayout layout;

    public AutomatonSolver(Arena arena) {
        this.arena = arena;
    }

    /** The claim that the first player wins every input. Its false cases are the inputs that are lost. */
    private static FileClaim everyStartWins(Rules rules) {
        Span span = rules.answer().span();
        return new FileClaim(
                "",
                "",
                FileClaim.Expectation.TRUE,
                Map.of(),
                List.of(),
                new Expr.Query(Term.WINS, rules.start(), span),
                true,
                Optional.empty(),
                span);
    }

    /** An automaton for the positions that inputs start at. If those cannot be read, as in a sum of any length, it tries for all. */
    public Optional<ProvedAutomaton> ofInputs(boolean withGrundy) {
        Rules rules = arena.rules();
        boolean areInts = rules.inputVariables().stream().allMatch(input -> input.type() == ValueType.INT);
        return solve(Numerations.of(rules, List.of()), withGrundy, ints -> {
            try {
                return areInts ? draft(everyStartWins(rules), ints) : ints.relations.truth(true);
            } catch (OutOfReach e) {
                return ints.relations.truth(true);
            }
        });
    }

    Optional<ProvedAutomaton> ofClaim(FileClaim claim) {
        Rules rules = arena.rules();
        List<Expr> parts = new ArrayList<>(List.of(claim.condition()));
        claim.clauses().forEach(clause -> parts.addAll(Uses.evaluatedBy(clause)));
        if (claim.overInputs()) {
            parts.addAll(rules.requires());
            rules.inputs().forEach(input -> parts.addAll(input.limits().parts()));
        }
        boolean withGrundy = parts.stream().anyMatch(part -> Uses.asks(part, Term.GRUNDY));
        return solve(Numerations.of(rules, parts), withGrundy, ints -> draft(claim, ints));
    }

    private Relation draft(FileClaim claim, Quantities ints) {
        return new DigitClaim(arena, claim, layout(), ints, Optional.empty()).asked();
    }

    private TrackLayout layout() {
        if (layout == null) {
            layout = TrackLayout.of(arena);
        }
        return layout;
    }

    private Optional<ProvedAutomaton> solve(
            List<Numeration> numerations, boolean asksGrundy, Function<Quantities, Relation> asked) {
        Mechanics mechanics = arena.rules().mechanics();
        boolean withGrundy = asksGrundy || mechanics.splits() || mechanics.sum().isPresent();
        for (ProvedAutomaton known : solved) {
            Quantities ints = known.rules.reader.ints;
            if (numerations.contains(ints.relations.numeration())
                    && (known.withGrundy || !withGrundy)
                    && attempt(
                                    STEPS_TO_READ,
                                    () -> Optional.of(ints.relations.without(asked.apply(ints), known.domain))
                                            .filter(Relation::isEmpty))
                            .isPresent()) {
                return Optional.of(known);
            }
        }
        List<Numeration> untried = numerations.stream()
                .filter(each -> !failed.contains(List.of(each, withGrundy)))
                .toList();
        Map<Numeration, Optional<AutomatonSearch>> searches = new HashMap<>();
        Function<Numeration, Optional<AutomatonSearch>> search = numeration -> searches.computeIfAbsent(
                numeration,
                key -> attempt(STEPS_TO_READ, () -> {
                    var ints = new Quantities(new Relations(numeration, arena.budget()), layout().width() + 2);
                    Relation positions = asked.apply(ints);
                    return Optional.of(new AutomatonSearch(
                            arena, new DigitRules(arena, layout(), ints, positions), positions, withGrundy));
                }));
        Optional<ProvedAutomaton> found = attempt(STEPS, () -> learn(untried, search));
        found.ifPresentOrElse(
                solved::add,
                () -> searches.forEach(
                        (numeration, tried) -> tried.ifPresent(each -> failed.add(List.of(numeration, withGrundy)))));
        return found;
    }

    private Optional<ProvedAutomaton> learn(
            List<Numeration> numerations, Function<Numeration, Optional<AutomatonSearch>> search) {
        for (long size : TABLE_SIZES) {
            List<Function<AutomatonSearch, Optional<ProvedAutomaton>>> learners = size == TABLE_SIZES[0]
                    ? List.of(each -> each.byMerging(size))
                    : List.of(each -> each.byMerging(size), AutomatonSearch::byQuestions);
            for (Function<AutomatonSearch, Optional<ProvedAutomaton>> learner : learners) {
                for (Numeration numeration : numerations) {
                    Optional<ProvedAutomaton> found = search.apply(numeration)
                            .flatMap(each -> attempt(STEPS / (1 + numerations.size()), () -> learner.apply(each)));
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Empty if the work is out of reach, passes a limit, or leads search to an overflow. */
    <T> Optional<T> attempt(long steps, Supplier<Optional<T>> work) {
        try {
            return arena.budget().attempt(steps, () -> arena.withinMemory(work)).flatMap(result -> result);
        } catch (OutOfReach | EvaluationError e) {
            return Optional.empty();
        }
    }

    /** Whether the automaton is proved to cover the start of every input. */
    public boolean coversInputs(ProvedAutomaton automaton) {
        return attempt(
                        STEPS_TO_READ,
                        () -> Optional.of(new DigitClaim(
                                        arena,
                                        everyStartWins(arena.rules()),
                                        layout(),
                                        automaton.rules.reader.ints,
                                        Optional.of(automaton))
                                .requireMeaning(automaton.domain)))
                .isPresent();
    }

    /** Inputs that the first player loses, within the limits and of every length, at random. They may repeat. */
    public List<Bindings> losingInputs(ProvedAutomaton automaton, int count, Random random) {
        Quantities ints = automaton.rules.reader.ints;
        Numeration numeration = ints.relations.numeration();
        List<Variable> inputs = arena.rules().inputVariables();
        return attempt(STEPS, () -> {
                    Dfa losing = new DigitClaim(
                                    arena, everyStartWins(arena.rules()), layout(), ints, Optional.of(automaton))
                            .falseValues()
                            .dfa();
                    var words = new RandomWords(losing.size(), losing.letters(), losing::next, losing::accepts);
                    int longest = numeration.weights().length - 1;
                    // A word may start with zeros, so the longest ones are spread over the whole of the limits.
                    return Optional.of(IntStream.range(0, count)
                            .mapToObj(i -> words.draw(i % 2 == 0 ? longest : 1 + random.nextInt(longest), random))
                            .flatMap(word ->
                                    word.flatMap(letters -> numeration.numbers(letters, inputs.size())).stream())
                            .map(numbers -> bindings(inputs, numbers))
                            .toList());
                })
                .orElse(List.of());
    }

    static Bindings bindings(List<Variable> variables, long[] numbers) {
        var bindings = new Bindings();
        IntStream.range(0, variables.size()).forEach(i -> bindings.set(variables.get(i), Value.of(numbers[i])));
        return bindings;
    }
}
