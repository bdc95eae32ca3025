package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClaimCases;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Makes the {@link Strip} of a claim that sets something asked of the game against a formula or another question. */
final class StripSearch {
    private static final int MOST_CASES = 24;

    /** A phone shows about this many cases before the first mismatch without scrolling. */
    private static final int CASES_BEFORE = 5;

    private static final int LEAST_CASES = 3;
    private static final int STEPS_A_CASE = 100;

    private final Arena arena;
    private final Sides sides;
    private final boolean refuted;

    private final Deque<Strip.ComparedCase> cases = new ArrayDeque<>();
    private boolean mismatched;

    /** The claim says that {@code asked} equals {@code claimed}, or, if {@code opposite}, its negation. */
    private record Sides(Expr asked, Expr claimed, boolean opposite) {}

    private StripSearch(Arena arena, Sides sides, boolean refuted) {
        this.arena = arena;
        this.sides = sides;
        this.refuted = refuted;
    }

    /** The first cases, or for a refuted claim those round its counterexample. */
    static Optional<Strip> of(Arena arena, Caps caps, FileClaim claim, boolean refuted) {
        return sides(claim.condition()).flatMap(sides -> new StripSearch(arena, sides, refuted).search(claim, caps));
    }

    private static Optional<Sides> sides(Expr condition) {
        var truth = new Expr.Constant(Value.of(true), condition.span());
        if (isQuestion(condition)) {
            return Optional.of(new Sides(condition, truth, false));
        }
        if (!(condition instanceof Expr.Apply apply)) {
            return Optional.empty();
        }
        List<Expr> args = apply.args();
        if (apply.op() == Op.NOT && isQuestion(args.get(0))) {
            return Optional.of(new Sides(args.get(0), truth, true));
        }
        boolean opposite = apply.op() == Op.NOT_EQUAL && args.get(0).type() == ValueType.BOOL;
        if ((apply.op() != Op.EQUAL && !opposite) || !Uses.asks(condition)) {
            return Optional.empty();
        }
        int asked = Uses.asks(args.get(0)) ? 0 : 1;
        return Optional.of(new Sides(args.get(asked), args.get(1 - asked), opposite));
    }

    private static boolean isQuestion(Expr expr) {
        return expr instanceof Expr.Query || expr instanceof Expr.CanMove || expr.isAnswerWord();
    }

    private Optional<Strip> search(FileClaim claim, Caps caps) {
        var walk = new ClaimCases(arena, claim, new Clipping(caps));
        List<Variable> variables = walk.variables();
        if (variables.isEmpty()) {
            return Optional.empty();
        }
        arena.evaluator().prepare(List.of(sides.asked(), sides.claimed()));
        try (walk) {
            Pictures.gather(arena, () -> walk.until(() -> add(variables, walk.bindings())));
        }
        return cases.size() < LEAST_CASES || mismatched != refuted
                ? Optional.empty()
                : Optional.of(new Strip(
                        variables.stream().map(Variable::name).toList(),
                        sides.asked().span().text(),
                        List.copyOf(cases)));
    }

    /** Returns whether the strip is full. */
    private boolean add(List<Variable> variables, Bindings bindings) {
        arena.budget().spend(STEPS_A_CASE);
        Value claimed = arena.evaluate(sides.claimed(), bindings);
        var next = new Strip.ComparedCase(
                variables.stream().map(bindings::get).toList(),
                arena.evaluate(sides.asked(), bindings),
                sides.opposite() ? Value.of(claimed.number() == 0) : claimed);
        cases.add(next);
        mismatched |= next.isMismatch();
        if (refuted && !mismatched && cases.size() > CASES_BEFORE) {
            cases.remove();
        }
        return cases.size() == MOST_CASES;
    }
}
