package dev.umpire.verifier.guess;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import dev.umpire.rules.Activity;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** As many solved cases of a game as are cheap to get, smallest first. */
final class Survey {
    /** The steps of search for the cases within the caps, and again for those beyond. */
    static final long EFFORT = 60_000_000;

    private static final int MOST_CASES = 8_000;
    private static final int SURE_CASES_A_SCALE = 100;
    private static final int FURTHER_SCALES = 5;
    private static final int MOST_TRIED = 50_000;

    /** With fewer cases than this, more effort is worth its time. */
    private static final int FEW_CASES = 100;

    private static final int FIRST_PARTS = 20;

    private record Solved(Bindings bindings, Point point, double size, int value) {}

    private final Arena arena;
    private final Notation notation;
    private final ToLongFunction<Bindings> subject;
    private final List<Solved> solved = new ArrayList<>();
    private final Set<String> tried = new HashSet<>();

    /** Nested inputs that agree in every measure and in their value count as one case. */
    private final Set<List<Object>> kept = new HashSet<>();

    /** Where an input is nested, the first int input, such as a number of vertices, and the inputs met for each value. */
    private Optional<Variable> scale = Optional.empty();

    private final NavigableMap<Long, Integer> metByScale = new TreeMap<>();
    private final Random thinning = new Random(1);
    private Optional<String> obstacle = Optional.empty();

    private Survey(Arena arena, Notation notation, ToLongFunction<Bindings> subject) {
        this.arena = arena;
        this.notation = notation;
        this.subject = subject;
    }

    /**
     * Solves inputs within the file's caps, and then beyond them.
     *
     * @throws InvalidGame for an error while evaluating within the caps
     */
    static Survey ofInputs(
            Arena arena,
            Notation notation,
            ToLongFunction<Bindings> subject,
            List<Cap> upto,
            Map<String, Value> fixed) {
        var survey = new Survey(arena, notation, subject);
        survey.scale = arena.rules().inputVariables().stream()
                .filter(input ->
                        notation.hasMeasures() && input.type() == ValueType.INT && !fixed.containsKey(input.name()))
                .findFirst();
        survey.walk(arena.caps(upto).fixing(fixed), MOST_CASES, EFFORT, true);
        survey.walk(Caps.NONE.fixing(fixed), MOST_CASES, survey.solved.size() < FEW_CASES ? 3 * EFFORT : EFFORT, false);
        survey.scale.ifPresent(input -> survey.reachFurther(input, fixed));
        survey.solved.sort(Comparator.comparingDouble(Solved::size));
        return survey;
    }

    /** Solves the first inputs that have these fixed values, with a small effort. */
    static Survey ofSlice(
            Arena arena, Notation notation, ToLongFunction<Bindings> subject, Map<String, Value> fixed, int cases) {
        var survey = new Survey(arena, notation, subject);
        survey.walk(Caps.NONE.fixing(fixed), cases, EFFORT / 10, false);
        return survey;
    }

    /** Finds the Grundy value of each size of the one int that the parts of a sum consist of. */
    static Survey ofParts(Arena arena, Notation notation, Variable part) {
        var survey = new Survey(
                arena, notation, heap -> arena.oracle().ask(Term.GRUNDY, Position.of(0, List.of(heap.get(part)))));
        var bindings = new Bindings();
        try {
            survey.reporting(2 * EFFORT, () -> {
                for (long size = survey.leastPart(); survey.solved.size() < MOST_CASES; size++) {
                    bindings.set(part, Value.of(size));
                    survey.solve(bindings, bindings.named(List.of(part)));
                }
            });
        } catch (LimitReached stop) {
            survey.note(stop, Map.of());
        } catch (EvaluationError error) {
            if (survey.solved.size() < FEW_CASES) {
                throw new InvalidGame(error.diagnostic(""));
            }
        }
        return survey;
    }

    /** The values as ints: a player's index for {@code winner}. */
    Observations cases() {
        return new Observations(
                solved.stream().map(Solved::point).toList(),
                solved.stream().mapToInt(Solved::value).toArray(),
                false);
    }

    /** The variables of each case, in the order of {@link #cases}. */
    List<Bindings> bindings() {
        return solved.stream().map(Solved::bindings).toList();
    }

    /** The first limit that search met. */
    Optional<String> obstacle() {
        return obstacle;
    }

    /** Trees and grids are so many that size order never gets past tiny ones, so a few larger ones are taken too. */
    private void reachFurther(Variable input, Map<String, Value> fixed) {
        long largest = metByScale.isEmpty() ? 0 : metByScale.lastKey();
        for (int step = 1; step <= FURTHER_SCALES; step++) {
            Map<String, Value> slice = new HashMap<>(fixed);
            slice.put(input.name(), Value.of(largest + step));
            walk(Caps.NONE.fixing(slice), MOST_CASES, EFFORT / FURTHER_SCALES, false);
        }
    }

    private void walk(Caps caps, int cases, long effort, boolean reportsErrors) {
        Budget budget = arena.budget();

        int most = solved.size() + cases;
        Inputs inputs = arena.inputs(new Clipping(caps));
        try (inputs) {
            reporting(effort, () -> {
                while (solved.size() < most && tried.size() < MOST_TRIED && inputs.next()) {
                    // One hard case, such as a long row of ones, must not stand in the way of all that follow it.
                    try {
                        budget.runWithin(effort / 2, () -> solve(inputs.bindings(), inputs.values()));
                    } catch (LimitReached stop) {
                        stop.rethrowIfStop();
                        note(stop, inputs.values());
                    }
                }
            });
        } catch (LimitReached stop) {
            note(stop, Map.of());
        } catch (EvaluationError error) {
            // Caps may be there to keep search away from an overflow.
            if (reportsErrors) {
                throw new InvalidGame(error.diagnostic(Words.forInput(inputs.values())));
            }
        }
    }

    /** Solves within so many steps, while a terminal shows how far it has got. */
    private void reporting(long steps, Runnable solving) {
        Activity.during(() -> "solving small cases: " + Words.count(solved.size(), "case"), () -> {
            arena.budget().runWithin(steps, solving);
            return true;
        });
    }

    private void note(LimitReached stop, Map<String, Value> at) {
        obstacle = obstacle.or(() -> Optional.of(stop.getMessage() + Words.at(at) + Narration.ifRunaway(stop)));
    }

    private void solve(Bindings bindings, Map<String, Value> input) {
        // The inputs of one scale come in order, and the first are much alike. So later ones are taken too, ever more
        // rarely.
        int met = scale.map(variable -> metByScale.merge(bindings.get(variable).number(), 1, Integer::sum))
                .orElse(1);
        if (thinning.nextInt(met) >= SURE_CASES_A_SCALE) {
            return;
        }
        String key = input.toString();
        if (!tried.contains(key)) {
            int value = Expression.narrow(arena.withinMemory(() -> subject.applyAsLong(bindings)));
            Point point = notation.point(bindings);
            tried.add(key);
            if (kept.add(List.of(point, value))) {

                solved.add(new Solved(bindings.copy(), point, notation.size(point), value));
            }
        }
    }

    /** The least size among the parts of the first inputs, and of what one move makes of them. */
    private long leastPart() {
        List<List<Value>> parts = new ArrayList<>();
        try (Inputs inputs = arena.inputs(new Clipping(Caps.NONE))) {
            for (int i = 0; i < FIRST_PARTS && inputs.next(); i++) {
                for (List<Value> part : arena.start(inputs.bindings()).parts()) {
                    parts.add(part);
                    for (Choice choice : arena.game().choices(Position.of(0, part), FIRST_PARTS)) {
                        parts.addAll(choice.leaves().parts());
                    }
                }
            }
        }
        return parts.stream().mapToLong(part -> part.get(0).number()).min().orElse(0);
    }
}
