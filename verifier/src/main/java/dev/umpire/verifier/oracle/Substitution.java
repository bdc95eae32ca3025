package dev.umpire.verifier.oracle;

import dev.umpire.rules.tree.Children;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Puts other expressions in place of some that ask about the start of the game. It leaves alone whatever it does not
 * understand, so the result may still ask.
 */
final class Substitution implements Expr.Visitor<Expr>, Clause.Visitor<Clause> {
    private final Function<Expr, Optional<Expr>> replacement;

    Substitution(Function<Expr, Optional<Expr>> replacement) {
        this.replacement = replacement;
    }

    Expr in(Expr expr) {
        Optional<Expr> replaced = replacement.apply(expr);
        if (replaced.isPresent()) {
            return replaced.get();
        }
        // Where an input or a state is given another value, "the start" is another position.
        boolean keepsStart = Children.of(expr).clauses().stream()
                .allMatch(clause -> !(clause instanceof Clause.Let let)
                        || let.variable().role() == Variable.Role.LOCAL
                        || let.variable().role() == Variable.Role.TEMPORARY);
        return keepsStart ? expr.accept(this) : expr;
    }

    private List<Expr> in(List<Expr> exprs) {
        return exprs.stream().map(this::in).toList();
    }

    @Override
    public Expr constant(Expr.Constant constant) {
        return constant;
    }

    @Override
    public Expr ref(Expr.Ref ref) {
        return ref;
    }

    @Override
    public Expr apply(Expr.Apply apply) {
        return new Expr.Apply(apply.op(), in(apply.args()), apply.type(), apply.span());
    }

    @Override
    public Expr let(Expr.Let let) {
        return new Expr.Let(let.variable(), in(let.value()), in(let.body()), let.span());
    }

    @Override
    public Clause let(Clause.Let let) {
        return new Clause.Let(let.variable(), in(let.value()));
    }

    @Override
    public Expr fold(Expr.Fold fold) {
        List<Clause> clauses =
                fold.clauses().stream().map(clause -> clause.accept(this)).toList();
        return new Expr.Fold(fold.reducer(), clauses, in(fold.element()), fold.span());
    }

    @Override
    public Expr inRange(Expr.InRange test) {
        return new Expr.InRange(in(test.value()), test.range(), test.span());
    }

    @Override
    public Expr call(Expr.Call call) {
        return new Expr.Call(call.def(), in(call.args()), call.type(), call.span());
    }

    @Override
    public Expr query(Expr.Query query) {
        return query;
    }

    @Override
    public Expr canMove(Expr.CanMove query) {
        return query;
    }

    @Override
    public Clause loop(Clause.For loop) {
        return loop.domain() instanceof Domain.Elements elements
                ? new Clause.For(
                        loop.variable(), new Domain.Elements(in(elements.sequence()), elements.span()), loop.names())
                : loop;
    }

    @Override
    public Clause test(Clause.If test) {
        return new Clause.If(in(test.condition()));
    }
}
