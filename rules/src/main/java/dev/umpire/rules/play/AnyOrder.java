package dev.umpire.rules.play;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.GameChoice;
import dev.umpire.rules.compile.Pass;
import dev.umpire.rules.compile.Tally;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * All the cases of a capped claim, in compiled loops and in whatever order is quickest: one game after another, on as
 * many threads as there are. It can show that every case holds. Which case fails first is for {@link ClaimCases}.
 */
public final class AnyOrder {
    /** Enough for a kernel to be compiled and to show what it has to allow for. */
    private static final int WARM_UPS_A_TRIAL = 2;

    private final Crew crew;
    private final boolean isShared;

    private AnyOrder(Arena arena, Pass pass) {
        crew = new Crew(arena, pass);
        isShared = pass.shared().isPresent();
    }

    /** Whether a claim's cases may be tried so. */
    public static boolean suits(Arena arena, FileClaim claim, Caps caps) {
        return arena.takesShortcuts()
                && !arena.budget().isLimited()
                && (claim.overInputs() || !loops(claim.clauses()).isEmpty())
                && loops(claim.clauses()).stream()
                        .filter(loop -> isCapped(loop, caps))
                        .allMatch(loop -> loop.names().size() == 1 && !(loop.domain() instanceof Domain.Elements));
    }

    /** The claim must be one that this {@link #suits}. */
    public static AnyOrder of(Arena arena, FileClaim claim, Caps caps) {
        Rules rules = arena.rules();
        List<Clause> inputs = new ArrayList<>();
        Set<Variable> capped = new HashSet<>();
        if (claim.overInputs()) {
            rules.inputs().forEach(input -> inputs.add(new Clause.For(input.variable(), input.limits())));
            capped.addAll(rules.inputVariables());
        }
        loops(claim.clauses()).stream()
                .filter(loop -> isCapped(loop, caps))
                .forEach(loop -> capped.add(loop.variable()));
        Set<Variable> choosing = GameChoice.variables(fold(rules, claim, inputs), rules.mechanics());
        inputs.sort(Comparator.comparing(input -> !choosing.contains(((Clause.For) input).variable())));
        Expr.Fold fold = fold(rules, claim, inputs);
        Optional<Clause.For> shared = GameChoice.lastLoop(fold, rules.mechanics());
        return new AnyOrder(arena, new Pass(fold, capped, shared.filter(loop -> arena.hasTwins())));
    }

    /** The value of a fold: from this thread if that is quick, and otherwise from a crew if it can confirm one. */
    static Value fold(Arena arena, Expr.Fold fold, Bindings bindings, Supplier<Value> inOrder) {
        if (!arena.takesShortcuts() || arena.budget().isLimited()) {
            return inOrder.get();
        }
        return trial(arena, inOrder).or(() -> byCrew(arena, fold, bindings)).orElseGet(inOrder);
    }

    /** The result of work that is too short to be worth a crew, and otherwise empty. The budget has no limit on steps. */
    public static <T> Optional<T> trial(Arena arena, Supplier<T> work) {
        try {
            return Optional.of(
                    arena.budget().within(WARM_UPS_A_TRIAL * arena.game().warmUp(), work));
        } catch (LimitReached limit) {
            if (limit.limit() != LimitReached.Limit.EFFORT) {
                throw limit;
            }
            return Optional.empty();
        }
    }

    private static Optional<Value> byCrew(Arena arena, Expr.Fold fold, Bindings bindings) {
        var pass = new Pass(
                fold,
                Set.of(),
                GameChoice.lastLoop(fold, arena.rules().mechanics()).filter(loop -> arena.hasTwins()));
        return new Crew(arena, pass)
                .run(bindings, new Clipping(Caps.NONE))
                .flatMap(tally -> tally.result(fold.reducer()));
    }

    /** How many cases there are, if all hold. What caps left out is noted in the clipping. */
    public Optional<Long> countIfAllHold(Clipping clipping) {
        return crew.run(new Bindings(), clipping).map(Tally::count);
    }

    /** Whether it keeps every processor busy. */
    public boolean isShared() {
        return isShared;
    }

    /** Makes {@link #countIfAllHold} give up. Any thread may call it. */
    public void abandon() {
        crew.abandon();
    }

    private static Expr.Fold fold(Rules rules, FileClaim claim, List<Clause> inputs) {
        List<Clause> clauses = new ArrayList<>(inputs);
        if (claim.overInputs()) {
            rules.requires().forEach(require -> clauses.add(new Clause.If(require)));
        }
        clauses.addAll(claim.clauses());
        return new Expr.Fold(Reducer.ALL, clauses, claim.condition(), claim.span());
    }

    private static boolean isCapped(Clause.For loop, Caps caps) {
        return loop.names().stream()
                .anyMatch(name -> caps.size(name) != Caps.UNCAPPED || caps.length(name) != Caps.UNCAPPED);
    }

    private static List<Clause.For> loops(List<Clause> clauses) {
        return clauses.stream()
                .filter(Clause.For.class::isInstance)
                .map(Clause.For.class::cast)
                .toList();
    }
}
