package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import java.util.List;

/** Types what the judge wants printed: an {@code answer}, the outputs that {@code accept} gives, or the default. */
final class AnswerChecker {
    private final ExpressionChecker checker;
    private final Scope scope;

    AnswerChecker(ExpressionChecker checker) {
        this.checker = checker;
        scope = Scope.of(Scope.Kind.ANSWER, checker.declared.inputs());
    }

    Expr written(Statement.Answer answer) {
        return checker.check(answer.value(), scope);
    }

    Expr byDefault(Mechanics mechanics, Span top) {
        return checker.queries.query(
                new Node.Name(mechanics.goal().isPresent() ? "result" : "winner", top), List.of(), top, scope);
    }

    /** The list of the texts that one {@code accept} gives. */
    Expr outputs(Statement.Accept accept) {
        ClauseChecker.Checked checked = checker.clauses.outer(accept.clauses(), scope);
        ClauseChecker.requireEnds(checked.clauses());
        Span span = accept.span();
        Expr output = Exprs.tuple(
                accept.values().stream()
                        .map(value -> checker.check(value, checked.scope()))
                        .toList(),
                span);
        return new Expr.Fold(
                Reducer.LIST, checked.clauses(), Exprs.apply(Op.PRINTED, ValueType.TEXT, span, output), span);
    }

    /** The first of the accepted outputs. */
    Expr first(Expr accepted) {
        Span span = accepted.span();
        return checker.declared.holding(
                accepted,
                all -> Exprs.choice(
                        Exprs.test(Op.GREATER, Exprs.length(all, span), Exprs.number(0, span)),
                        Exprs.element(all, 0),
                        Exprs.failure("no `accept` gives an output for this input", ValueType.TEXT, span)));
    }
}
