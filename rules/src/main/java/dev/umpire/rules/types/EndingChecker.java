package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Types endings, spells {@code maximise} and {@code minimise} out as payoffs, and checks that the rules fit together. */
final class EndingChecker {
    private final ExpressionChecker checker;
    private final Scope scope;

    EndingChecker(ExpressionChecker checker, Scope scope) {
        this.checker = checker;
        this.scope = scope;
    }

    Ending ending(Statement.EndingOf ending) {
        var kind = Ending.Kind.valueOf(ending.keyword().toUpperCase(Locale.ROOT));
        Optional<Expr> value = ending.value()
                .map(node -> checker.check(kind == Ending.Kind.WINNER ? ValueType.PLAYER : ValueType.INT, node, scope));
        return new Ending(kind, value, checker.check(ValueType.BOOL, ending.condition(), scope), ending.span());
    }

    /** The payoff of the result to the player to move, who gains by it if that player wants it high. */
    Ending aim(Statement.Aim aim, List<Move> moves) {
        Span span = aim.result().span();
        Expr wantsHigh = Exprs.test(
                Op.EQUAL, new Expr.Ref(Variable.TURN, span), checker.declared.player(aim.isHigh() ? 0 : 1, span));
        Expr payoff = checker.declared.holding(
                checker.check(ValueType.INT, aim.result(), scope),
                result -> Exprs.choice(wantsHigh, result, Exprs.apply(Op.NEGATE, ValueType.INT, span, result)));
        Expr condition = aim.condition()
                .map(node -> checker.check(ValueType.BOOL, node, scope))
                .orElseGet(() -> isStuck(moves, aim.span()));
        return new Ending(Ending.Kind.PAYOFF, Optional.of(payoff), condition, aim.span());
    }

    /** The last ending of a file in which each {@code maximise} or {@code minimise} has a condition. */
    static Ending stuckIsAnError(Statement.Aim aim, List<Move> moves) {
        Span span = aim.span();
        Expr error = Exprs.failure(
                "the player to move has no move, and no " + span.quoted() + " applies; add one with no `if`",
                ValueType.INT,
                span);
        return new Ending(Ending.Kind.PAYOFF, Optional.of(error), isStuck(moves, span), span);
    }

    private static Expr isStuck(List<Move> moves, Span span) {
        List<Expr> applies = new ArrayList<>(List.of(Exprs.truth(false, span)));
        moves.forEach(move -> applies.add(new Expr.Fold(Reducer.ANY, move.clauses(), Exprs.truth(true, span), span)));
        return Exprs.test(Op.NOT, Exprs.combined(Op.OR, applies, span));
    }

    /** Rejects a result that is mixed with the other verb, with gains or with other endings. */
    static void requireOneAim(Reading reading) {
        List<Statement.Aim> aims = reading.all(Statement.Aim.class);
        if (aims.isEmpty()) {
            return;
        }
        String verb = aims.get(0).span().quoted();
        for (Statement.Aim aim : aims) {
            if (aim.isHigh() != aims.get(0).isHigh()) {
                throw aim.span()
                        .error(
                                "this file already says " + verb + ", on line "
                                        + aims.get(0).span().line(),
                                "both say what the first player wants, so use one of them throughout");
            }
        }
        Optional<Statement.EndingOf> other = reading.only(Statement.EndingOf.class);
        if (other.isPresent()) {
            throw other.get()
                    .span()
                    .error(
                            "a game with " + verb + " has no other kind of ending",
                            "give this ending's result with " + verb + " too");
        }
        for (Statement.MoveOf move : reading.all(Statement.MoveOf.class)) {
            if (move.gain().isPresent()) {
                throw move.gain()
                        .get()
                        .span()
                        .error("a game with " + verb + " has no `gain`", "add the points up in a `state`");
            }
        }
    }

    /** Rejects points mixed with other results, and sums where Grundy values do not add. */
    static void requireCoherence(Mechanics mechanics, Optional<Span> misere, Optional<Span> split) {
        if (mechanics.isScoring()) {
            for (Ending ending : mechanics.endings()) {
                if (ending.kind() != Ending.Kind.PAYOFF) {
                    throw ending.span()
                            .error(
                                    "a game played for points cannot have this ending",
                                    "end it with `payoff POINTS if ...`");
                }
            }
            if (misere.isPresent()) {
                throw misere.get()
                        .error(
                                "a game played for points cannot be misère",
                                "to make points count against a player, negate them");
            }
        }
        if (split.isPresent()) {
            Optional<String> why = mechanics
                    .whyNoGrundy()
                    .or(() -> mechanics.endings().stream()
                            .findFirst()
                            .map(ending -> "this game has an ending, on line "
                                    + ending.span().line()));
            if (why.isPresent()) {
                throw split.get()
                        .error(
                                "`split` needs an impartial game in normal play with no ending, and " + why.get(),
                                "keep the parts in a list or a bag instead");
            }
        }
    }
}
