package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates one node of the tree, in one environment. */
final class Meanings implements Expr.Visitor<Symbolic> {
    /** How deep calls are unfolded. A call below that must be shown never to happen. */
    private static final int DEEPEST_CALL = 24;

    private final Translator translator;
    private final Environment scope;

    Meanings(Translator translator, Environment scope) {
        this.translator = translator;
        this.scope = scope;
    }

    @Override
    public Symbolic constant(Expr.Constant constant) {
        return of(constant.value(), constant.type());
    }

    private static Symbolic of(Value value, ValueType type) {
        if (type.isScalar()) {
            return new Symbolic.Scalar(
                    type == ValueType.BOOL ? Logic.truth(value.number() != 0) : number(value.number()));
        }
        if (type.isFlat()) {
            return new Symbolic.Items(
                    Arrays.stream(value.items()).mapToObj(Arithmetic::number).toList());
        }
        return new Symbolic.Group(IntStream.range(0, value.length())
                .mapToObj(i -> of(value.at(i), type.parts().get(type.isTuple() ? i : 0)))
                .toList());
    }

    @Override
    public Symbolic ref(Expr.Ref ref) {
        Symbolic value = scope.values().get(ref.variable());
        if (value == null) {
            throw Translator.beyond(ref.span());
        }
        return value;
    }

    @Override
    public Symbolic let(Expr.Let let) {
        return translator.of(let.body(), scope.with(let.variable(), translator.of(let.value(), scope)));
    }

    @Override
    public Symbolic fold(Expr.Fold fold) {
        return new Folds(translator, fold, scope).value();
    }

    @Override
    public Symbolic inRange(Expr.InRange test) {
        Formula value = translator.scalar(test.value(), scope);
        return new Symbolic.Scalar(translator.loops.range(test.range(), scope).contains(value));
    }

    @Override
    public Symbolic query(Expr.Query query) {
        return new Symbolic.Scalar(questions(query).term(query, scope));
    }

    @Override
    public Symbolic canMove(Expr.CanMove query) {
        return new Symbolic.Scalar(questions(query).canMove(query, scope));
    }

    private Questions questions(Expr asking) {
        return Optional.ofNullable(translator.questions).orElseThrow(() -> Translator.beyond(asking.span()));
    }

    @Override
    public Symbolic call(Expr.Call call) {
        Def def = translator.rules.def(call.def());
        Environment inner = scope.entered();
        for (int i = 0; i < call.args().size(); i++) {
            inner = inner.with(
                    def.parameters().get(i), translator.of(call.args().get(i), scope));
        }
        return scope.calls() < DEEPEST_CALL
                ? translator.of(def.body(), inner)
                : unreachable(call, "need more than " + DEEPEST_CALL + " nested calls");
    }

    /** Requires that evaluation never gets here, so that any value will do. */
    private Symbolic unreachable(Expr expr, String fault) {
        if (!expr.type().isScalar()) {
            throw Translator.beyond(expr.span());
        }
        translator.require(scope, FALSE, expr.span(), fault);
        return new Symbolic.Scalar(expr.type() == ValueType.BOOL ? FALSE : ZERO);
    }

    @Override
    public Symbolic apply(Expr.Apply apply) {
        return switch (apply.op()) {
            case IF -> choice(apply);
            case AND, OR -> new Symbolic.Scalar(connective(apply));
            case FAIL -> unreachable(apply, "have no value");
            default ->
                apply.type().isScalar()
                                && apply.args().stream()
                                        .allMatch(arg -> arg.type().isScalar())
                        ? new Symbolic.Scalar(operation(apply))
                        : translator.lists.apply(apply, scope);
        };
    }

    private Formula operation(Expr.Apply apply) {
        KnownOperation known = KnownOperation.of(apply.op()).orElseThrow(() -> Translator.beyond(apply.span()));
        List<Formula> args = translator.scalars(apply.args(), scope);
        Formula last = args.get(args.size() - 1);
        translator.require(scope, known.domain().admits(last), apply.span(), known.domain().fault);
        return known.meaning().apply(args.get(0), last);
    }

    /** Both {@code and} and {@code or} are worked out as a conjunction, the second of negations. */
    private Formula connective(Expr.Apply apply) {
        boolean isAnd = apply.op() == Op.AND;
        Formula all = TRUE;
        for (int i = 0; i < apply.args().size() && !all.equals(FALSE); i++) {
            Formula next = translator.scalar(apply.arg(i), scope.given(all));
            all = and(all, isAnd ? next : not(next));
        }
        return isAnd ? all : or(Logic.conjuncts(all).stream().map(Logic::not).toList());
    }

    private Symbolic choice(Expr.Apply apply) {
        Formula condition = translator.scalar(apply.arg(0), scope);
        if (condition.equals(TRUE) || condition.equals(FALSE)) {
            return translator.of(apply.arg(condition.equals(TRUE) ? 1 : 2), scope);
        }
        Symbolic then = translator.of(apply.arg(1), scope.given(condition));
        Symbolic otherwise = translator.of(apply.arg(2), scope.given(not(condition)));
        if (apply.type().isScalar()) {
            return new Symbolic.Scalar(ite(condition, then.scalar(apply.span()), otherwise.scalar(apply.span())));
        }
        ListView a = ListView.of(then, apply.span());
        ListView b = ListView.of(otherwise, apply.span());
        return new ListView(
                        ite(condition, a.extent(), b.extent()),
                        place -> ite(condition, a.at().apply(place), b.at().apply(place)),
                        place -> ite(condition, a.kept().apply(place), b.kept().apply(place)),
                        a.isIndexed() && b.isIndexed() ? ListView.Order.INDEXED : ListView.Order.UNKNOWN)
                .plainest();
    }
}
