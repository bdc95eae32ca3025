package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Translates expressions, and gathers their checks. */
final class Translator {
    /** How deep calls are unfolded. A call below that must be shown never to happen. */
    private static final int DEEPEST_CALL = 24;

    private static final int MOST_STEPS = 50_000;
    private static final int LONGEST_QUOTE = 60;

    final Rules rules;
    final Names names;
    final List<Check> checks = new ArrayList<>();
    final Loops loops = new Loops(this);
    final Lists lists = new Lists(this);

    /** Answers a claim's questions about the game. The rules ask none. */
    @Nullable
    Questions questions;

    private final Map<Value, Formula> texts = new HashMap<>();
    private int steps;

    Translator(Rules rules, Names names) {
        this.rules = rules;
        this.names = names;
    }

    /** Some source text and its line, for a report. */
    static String quote(Span span) {
        String text = span.text();
        boolean isLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        String shown = isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text;
        return "`" + shown + "` (line " + span.line() + ")";
    }

    static OutOfReach beyond(Span span) {
        return new OutOfReach("proofs do not cover " + quote(span));
    }

    void require(Environment scope, Formula condition, Span span, String fault) {
        Formula holds = Logic.implies(scope.path(), condition);
        if (!holds.equals(TRUE)) {
            checks.add(new Check(holds, span, fault));
        }
    }

    Formula scalar(Expr expr, Environment scope) {
        if (of(expr, scope) instanceof Symbolic.Scalar scalar) {
            return scalar.formula();
        }
        throw beyond(expr.span());
    }

    List<Formula> scalars(List<Expr> exprs, Environment scope) {
        return exprs.stream().map(expr -> scalar(expr, scope)).toList();
    }

    Symbolic of(Expr expr, Environment scope) {
        if (++steps > MOST_STEPS) {
            throw new OutOfReach("the formulas grow too large");
        }
        if (expr instanceof Expr.Constant constant) {
            return constant(constant.value());
        }
        if (expr instanceof Expr.Ref ref) {
            Symbolic value = scope.values().get(ref.variable());
            if (value == null) {
                throw beyond(ref.span());
            }
            return value;
        }
        if (expr instanceof Expr.Let let) {
            return of(let.body(), scope.with(let.variable(), of(let.value(), scope)));
        }
        if (expr instanceof Expr.Apply apply) {
            return apply(apply, scope);
        }
        if (expr instanceof Expr.Call call) {
            return call(call, scope);
        }
        if (expr instanceof Expr.Fold fold) {
            return new Folds(this, fold, scope).value();
        }
        if (expr instanceof Expr.InRange test) {
            Formula value = scalar(test.value(), scope);
            return new Symbolic.Scalar(loops.range(test.range(), scope).contains(value));
        }
        Questions asked = Objects.requireNonNull(questions, "only a claim asks about the game");
        return new Symbolic.Scalar(
                expr instanceof Expr.Query query
                        ? asked.term(query, scope)
                        : asked.canMove((Expr.CanMove) expr, scope));
    }

    private Symbolic constant(Value value) {
        return switch (value.type()) {
            case INT, PLAYER -> new Symbolic.Scalar(number(value.number()));
            case BOOL -> new Symbolic.Scalar(Logic.truth(value.number() != 0));
            case TEXT -> new Symbolic.Scalar(texts.computeIfAbsent(value, text -> number(texts.size())));
            case LIST ->
                new Symbolic.Items(Arrays.stream(value.items())
                        .mapToObj(Arithmetic::number)
                        .toList());
        };
    }

    private Symbolic apply(Expr.Apply apply, Environment scope) {
        List<Expr> args = apply.args();
        Op op = apply.op();
        if (op == Op.IF) {
            return choice(apply, scope);
        }
        if (op == Op.AND || op == Op.OR) {
            // Both are worked out as a conjunction, the second of negations.
            Formula all = TRUE;
            for (int i = 0; i < args.size() && !all.equals(FALSE); i++) {
                Formula next = scalar(args.get(i), scope.given(all));
                all = Logic.and(all, op == Op.AND ? next : not(next));
            }
            if (op == Op.OR && all.head() == Formula.Head.AND) {
                return new Symbolic.Scalar(
                        Logic.or(all.args().stream().map(Logic::not).toList()));
            }
            return new Symbolic.Scalar(op == Op.AND ? all : not(all));
        }
        boolean usesText =
                apply.type() == ValueType.TEXT || args.stream().anyMatch(arg -> arg.type() == ValueType.TEXT);
        if (usesText && op != Op.EQUAL && op != Op.NOT_EQUAL) {
            throw beyond(apply.span());
        }
        if (apply.type() == ValueType.LIST || args.stream().anyMatch(arg -> arg.type() == ValueType.LIST)) {
            return lists.apply(apply, scope);
        }
        return new Symbolic.Scalar(new Operators(this, apply, scope).apply(scalars(args, scope)));
    }

    private Symbolic choice(Expr.Apply apply, Environment scope) {
        Formula condition = scalar(apply.args().get(0), scope);
        if (condition.equals(TRUE) || condition.equals(FALSE)) {
            return of(apply.args().get(condition.equals(TRUE) ? 1 : 2), scope);
        }
        Symbolic then = of(apply.args().get(1), scope.given(condition));
        Symbolic otherwise = of(apply.args().get(2), scope.given(not(condition)));
        if (then instanceof Symbolic.Scalar a && otherwise instanceof Symbolic.Scalar b) {
            return new Symbolic.Scalar(Logic.ite(condition, a.formula(), b.formula()));
        }
        return lists.choice(condition, then, otherwise, apply.span());
    }

    private Symbolic call(Expr.Call call, Environment scope) {
        Def def = rules.def(call.def());
        Environment inner = scope.entered();
        for (int i = 0; i < call.args().size(); i++) {
            inner = inner.with(def.parameters().get(i), of(call.args().get(i), scope));
        }
        if (scope.calls() < DEEPEST_CALL) {
            return of(def.body(), inner);
        }
        if (call.type().isSequence()) {
            throw beyond(call.span());
        }
        require(scope, FALSE, call.span(), "need more than " + DEEPEST_CALL + " nested calls");
        return new Symbolic.Scalar(call.type() == ValueType.BOOL ? FALSE : ZERO);
    }
}
