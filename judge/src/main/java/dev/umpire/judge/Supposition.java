package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * A claim and the answer as they would read if the game had a given winner. They then ask nothing, so they can be
 * evaluated even where the starting position is too large to write down.
 */
record Supposition(int winner, Expr claim, Expr answer) {
    /** One for each player and one for a draw; none if either expression asks anything but who wins from the start. */
    static List<Supposition> about(Claim claim, Rules rules) {
        Expr whole = claim.condition();
        for (int i = claim.clauses().size() - 1; i >= 0; i--) {
            whole = under(claim.clauses().get(i), whole, claim.span());
        }
        List<Supposition> all = new ArrayList<>();
        for (int winner = 0; winner <= Rules.DRAW && Uses.asks(whole); winner++) {
            Value player = rules.player(winner);
            all.add(new Supposition(winner, given(whole, player), given(rules.answer(), player)));
        }
        return all.stream().anyMatch(each -> Uses.asks(each.claim) || Uses.asks(each.answer)) ? List.of() : all;
    }

    /** That the condition is true for every way through the clause. */
    private static Expr under(Clause clause, Expr condition, Span span) {
        if (clause instanceof Clause.If test) {
            List<Expr> args = List.of(test.condition(), condition, new Expr.Constant(Value.of(true), span));
            return new Expr.Apply(Op.IF, args, ValueType.BOOL, span);
        }
        return clause instanceof Clause.Let let
                ? new Expr.Let(let.variable(), let.value(), condition, span)
                : new Expr.Fold(Reducer.ALL, List.of(clause), condition, span);
    }

    private static Expr given(Expr expr, Value winner) {
        if (expr instanceof Expr.Query query && isStart(query.place())) {
            return switch (query.term()) {
                case WINS -> new Expr.Constant(Value.of(winner.number() == 0), expr.span());
                case WINNER -> new Expr.Constant(winner, expr.span());
                case SCORE, GRUNDY, RESULT, REMOTENESS -> expr;
            };
        }
        if (expr instanceof Expr.Apply apply) {
            List<Expr> args = apply.args().stream()
                    .map(each -> isScoreAgainstZero(each, apply) ? sign(winner, each.span()) : given(each, winner))
                    .toList();
            return new Expr.Apply(apply.op(), args, apply.type(), apply.span());
        }
        if (expr instanceof Expr.Let let) {
            return new Expr.Let(let.variable(), given(let.value(), winner), given(let.body(), winner), let.span());
        }
        return expr instanceof Expr.Fold fold
                ? new Expr.Fold(fold.reducer(), fold.clauses(), given(fold.element(), winner), fold.span())
                : expr;
    }

    /** Only the score's sign matters there, and the winner gives that. */
    private static boolean isScoreAgainstZero(Expr arg, Expr.Apply apply) {
        return arg instanceof Expr.Query query
                && query.term() == Term.SCORE
                && isStart(query.place())
                && apply.op().isComparison()
                && apply.args().stream()
                        .anyMatch(other -> other instanceof Expr.Constant zero
                                && zero.value().equals(Value.of(0)));
    }

    private static Expr sign(Value winner, Span span) {
        return new Expr.Constant(Value.of(winner.number() == Rules.DRAW ? 0 : 1 - 2 * winner.number()), span);
    }

    /** Whether a place has no arguments: the type checker holds each in a temporary. */
    private static boolean isStart(Place place) {
        return place.lets().stream().noneMatch(let -> let.variable().role() == Variable.Role.TEMPORARY);
    }
}
