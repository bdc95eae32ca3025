package dev.umpire.verifier.oracle;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A claim and the answer as they would read if the game had a given winner. They then ask nothing, so they can be
 * evaluated even where the starting position is too large to write down.
 */
record Supposition(int winner, Expr claim, Expr answer) {
    /** One for each player and one for a draw; none if either expression asks anything but who wins from the start. */
    static List<Supposition> about(FileClaim claim, Rules rules) {
        Expr whole = new Expr.Fold(Reducer.ALL, claim.clauses(), claim.condition(), claim.span());
        List<Supposition> all = new ArrayList<>();
        for (int winner = 0; winner <= Rules.DRAW && Uses.asks(whole); winner++) {
            Value player = rules.player(winner);
            var given = new Substitution(expr -> given(expr, player, rules.start()));
            all.add(new Supposition(winner, given.in(whole), given.in(Answer.asked(rules))));
        }
        return all.stream().anyMatch(each -> Uses.asks(each.claim) || Uses.asks(each.answer)) ? List.of() : all;
    }

    private static Optional<Expr> given(Expr expr, Value winner, Place start) {
        if (asks(expr, Term.WINS, start)) {
            return Optional.of(Exprs.truth(winner.number() == 0, expr.span()));
        }
        if (asks(expr, Term.WINNER, start)) {
            return Optional.of(new Expr.Constant(winner, expr.span()));
        }
        if (expr instanceof Expr.Apply apply
                && apply.op().isComparison()
                && apply.args().stream().anyMatch(arg -> arg.is(0))
                && apply.args().stream().anyMatch(arg -> asks(arg, Term.SCORE, start))) {
            // Only the score's sign matters here, and the winner gives that.
            Expr sign = Exprs.number(winner.number() == Rules.DRAW ? 0 : 1 - 2 * winner.number(), expr.span());
            List<Expr> args =
                    apply.args().stream().map(arg -> arg.is(0) ? arg : sign).toList();
            return Optional.of(new Expr.Apply(apply.op(), args, apply.type(), apply.span()));
        }
        return Optional.empty();
    }

    /** Whether the expression is this term with no arguments. */
    static boolean asks(Expr expr, Term term, Place start) {
        return expr instanceof Expr.Query query
                && query.term() == term
                && query.place().lets().equals(start.lets())
                && query.place().sum().equals(start.sum())
                && query.place().turn() instanceof Expr.Constant turn
                && turn.value().number() == 0
                && query.place().values().entrySet().stream()
                        .allMatch(value -> value.getValue().is(value.getKey()));
    }
}
