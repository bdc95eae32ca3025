package dev.umpire.verifier.check;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.narration.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Says why a claim is false in one case: what its sides came to, and how play goes from the position asked about. */
final class Refutation implements Expr.Visitor<String> {
    /** A line of play is a courtesy, and is left out if it takes more steps than this. */
    private static final long STEPS_A_LINE = 1_000_000_000;

    private static final Map<Op, String> RELATIONS =
            Map.of(Op.LESS, "less than", Op.AT_MOST, "at most", Op.GREATER, "greater than", Op.AT_LEAST, "at least");

    private final Arena arena;
    private final Bindings bindings;
    /** The parts of the condition that the reason names, in order. */
    private final List<Expr> named = new ArrayList<>();

    private Refutation(Arena arena, Bindings bindings) {
        this.arena = arena;
        this.bindings = bindings;
    }

    /**
     * The counterexample for a case in which the claim's condition is false.
     *
     * @param bindings the inputs, if the claim ranges over them, and its clauses' variables
     * @param at the case, as reports show it
     */
    static Counterexample of(
            Arena arena,
            FileClaim claim,
            Bindings bindings,
            Map<String, Value> at,
            boolean smallest,
            boolean showsPlay) {
        var refutation = new Refutation(arena, bindings.copy());
        Expr condition = claim.condition();

        String reason = "`" + condition.span().text() + "` is false";
        Optional<Replay> replay;
        try {
            reason = refutation.whyFalse(condition);
            replay = Replay.of(arena, refutation.named, refutation.bindings, claim.overInputs());
        } catch (LimitReached | EvaluationError e) {
            replay = Optional.empty(); // The case is false all the same.
        }
        Optional<Play> play =
                replay.filter(each -> showsPlay && each.isAsked()).flatMap(each -> play(arena, each::position));
        return new Counterexample(
                at, smallest, reason, play, replay.map(Replay::arguments).orElse(List.of()));
    }

    /** Best play from a position, unless a limit or an error in a move that the verdict did not need prevents it. */
    static Optional<Play> play(Arena arena, Supplier<Position> position) {

        try {
            return Optional.of(arena.budget()
                    .within(STEPS_A_LINE, () -> arena.withinMemory(() -> new Narrator(arena).play(position.get()))));
        } catch (LimitReached | EvaluationError e) {
            return Optional.empty();
        }
    }

    private String whyFalse(Expr expr) {
        return expr.accept(this);
    }

    @Override
    public String constant(Expr.Constant constant) {
        return isFalse(constant);
    }

    @Override
    public String ref(Expr.Ref ref) {
        return isFalse(ref);
    }

    @Override
    public String inRange(Expr.InRange test) {
        return isFalse(test);
    }

    @Override
    public String call(Expr.Call call) {
        return isFalse(call);
    }

    @Override
    public String query(Expr.Query query) {
        return isFalse(query);
    }

    @Override
    public String canMove(Expr.CanMove query) {
        return isFalse(query);
    }

    @Override
    public String let(Expr.Let let) {
        if (let.isAnswerWord()) {
            return isFalse(let);
        }
        bindings.set(let.variable(), arena.evaluate(let.value(), bindings));
        return whyFalse(let.body());
    }

    @Override
    public String fold(Expr.Fold fold) {
        if (fold.reducer() != Reducer.ALL) {
            return isFalse(fold);
        }
        var walk = new ClauseWalk(arena, fold.clauses(), new Clipping(Caps.NONE));
        walk.until(bindings, () -> !arena.isTrue(fold.element(), bindings));
        return "for " + Words.values(bindings.named(walk.bound())) + ", " + whyFalse(fold.element());
    }

    @Override
    public String apply(Expr.Apply apply) {
        List<Expr> args = apply.args();
        return switch (apply.op()) {
            case AND -> whyFalse(args.get(arena.isTrue(args.get(0), bindings) ? 1 : 0));
            case OR -> whyFalse(args.get(0)) + ", and " + whyFalse(args.get(1));
            case IF -> whyFalse(args.get(arena.isTrue(args.get(0), bindings) ? 1 : 2));
            // `not in` has no text of its own to call true.
            case NOT -> args.get(0).span().equals(apply.span()) ? isFalse(apply) : name(args.get(0)) + " is true";
            default -> apply.op().isComparison() ? comparison(apply.op(), args.get(0), args.get(1)) : isFalse(apply);
        };
    }

    private String comparison(Op op, Expr left, Expr right) {
        String leftValue = EvaluationError.brief(arena.evaluate(left, bindings));
        String rightValue = EvaluationError.brief(arena.evaluate(right, bindings));
        boolean leftIsLiteral = left.span().text().equals(leftValue);
        boolean rightIsLiteral = right.span().text().equals(rightValue);
        String leftIs = name(left) + " is " + leftValue;
        String rightIs = name(right) + " is " + rightValue;
        if (op == Op.NOT_EQUAL) {
            return rightIsLiteral ? leftIs : leftIsLiteral ? rightIs : leftIs + " and so is " + name(right);
        }
        if (op == Op.EQUAL) {
            return rightIsLiteral
                    ? leftIs + ", not " + rightValue
                    : leftIsLiteral ? rightIs + ", not " + leftValue : leftIs + " but " + rightIs;
        }
        String rightSide = rightIsLiteral ? rightValue : name(right) + ", which is " + rightValue;
        return (leftIsLiteral ? leftValue + " is not " : leftIs + ", not ") + RELATIONS.get(op) + " " + rightSide;
    }

    private String isFalse(Expr expr) {
        return name(expr) + " is false";
    }

    private String name(Expr expr) {
        named.add(expr);
        return "`" + expr.span().text() + "`";
    }
}
