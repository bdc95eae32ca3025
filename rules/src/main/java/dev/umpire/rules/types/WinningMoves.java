package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Spells {@code winning(NAME)} out as a comprehension: the move's own clauses, and then a question about the position that
 * the move leaves. Search and the provers thus need to know nothing of it.
 */
final class WinningMoves {
    private final ExpressionChecker checker;
    private final Declarations declared;
    private final Span span;
    private final Expr mover;
    private final List<Clause> clauses = new ArrayList<>();

    WinningMoves(ExpressionChecker checker, Span span) {
        this.checker = checker;
        this.span = span;
        declared = checker.declared;
        mover = new Expr.Ref(Variable.TURN, span);
    }

    Expr of(Node.Call call, Scope scope) {
        Mechanics mechanics = checker.queries.mechanics(call.function(), scope);
        Move move = named(call, mechanics);
        List<Node.Argument> arguments =
                call.arguments().subList(1, call.arguments().size());
        arguments.forEach(Arguments::rejectArrow);
        Place from = checker.queries.place(arguments, span, scope);
        clauses.addAll(from.lets());
        Optional<Expr> parts = from.sum().map(sum -> declared.let(partsOf(sum), clauses));
        from.values().forEach((variable, value) -> clauses.add(new Clause.Let(variable, value)));
        clauses.add(new Clause.Let(Variable.TURN, from.turn()));

        // A lost position has no winning move. Asking that first also makes it the position that reports show.
        List<Expr> shown = new ArrayList<>();
        Expr wanted = Exprs.number(0, span);
        if (parts.isPresent()) {
            Variable part = from.sum().orElseThrow().variable();
            Map<Variable, Expr> others = unchanged(mechanics);
            others.remove(part);
            var all =
                    new Place(List.of(), mover, others, Optional.of(new Place.Sum(part, new Parts.Each(parts.get()))));
            Expr total = declared.let(new Expr.Query(Term.GRUNDY, all, span), clauses);
            clauses.add(new Clause.If(Exprs.test(Op.NOT_EQUAL, total, wanted)));
            Variable index = declared.temporary(ValueType.INT);
            shown.add(new Expr.Ref(index, span));
            clauses.add(new Clause.For(index, Exprs.indices(parts.get(), span)));
            clauses.add(new Clause.Let(part, Exprs.element(parts.get(), shown.get(0), span)));
            wanted = declared.let(
                    Exprs.combined(Op.XOR, List.of(total, ask(Term.GRUNDY, mover, List.of(), List.of())), span),
                    clauses);
        } else {
            clauses.add(new Clause.If(ask(Term.WINS, mover, List.of(), List.of())));
        }
        mechanics.endings().forEach(ending -> clauses.add(new Clause.If(Exprs.test(Op.NOT, ending.condition()))));
        for (Clause clause : move.clauses()) {
            clauses.add(clause);
            if (clause instanceof Clause.For loop) {
                loop.names().forEach(name -> shown.add(new Expr.Ref(name, span)));
            }
        }
        if (shown.isEmpty()) {
            throw span.error(
                    "`winning` lists the values of a move's `for` variables, and this move has none",
                    "ask `wins(...)` of the position that it leaves");
        }
        clauses.add(new Clause.If(
                parts.isPresent() || mechanics.splits()
                        ? Exprs.test(Op.EQUAL, grundyAfter(move), wanted)
                        : winsAfter(move, mechanics)));
        return new Expr.Fold(Reducer.LIST, clauses, Exprs.tuple(shown, span), span);
    }

    private Move named(Node.Call call, Mechanics mechanics) {
        if (call.arguments().isEmpty()
                || call.arguments().get(0).name().isPresent()
                || !(call.arguments().get(0).value() instanceof Node.Name name)) {
            throw span.error("`winning` takes a move's name first", "write `move take: ...`, and then `winning(take)`");
        }
        List<String> names =
                mechanics.moves().stream().flatMap(move -> move.name().stream()).toList();
        return mechanics.moves().stream()
                .filter(move -> move.name().equals(Optional.of(name.text())))
                .findFirst()
                .orElseThrow(() -> !declared.rulesAreWhole
                        ? Declarations.alreadyReported()
                        : name.span()
                                .error(
                                        "there is no move named `" + name.text() + "`",
                                        names.isEmpty()
                                                ? "name one: `move " + name.text() + ": ...`"
                                                : Spelling.suggest(name.text(), names, "the named moves are")));
    }

    private Expr partsOf(Place.Sum sum) {
        return sum.parts().accept(new Parts.Visitor<>() {
            @Override
            public Expr listed(Parts.Listed listed) {
                return Exprs.list(
                        listed.expressions(), ValueType.listOf(sum.variable().type()), span);
            }

            @Override
            public Expr each(Parts.Each each) {
                return each.list();
            }
        });
    }

    private Expr winsAfter(Move move, Mechanics mechanics) {
        Expr first = declared.player(0, span);
        Expr next = move.again()
                ? mover
                : Exprs.choice(Exprs.test(Op.EQUAL, mover, first), declared.player(1, span), first);
        if (!mechanics.isScoring()) {
            return Exprs.test(Op.EQUAL, ask(Term.WINNER, next, move.targets(), move.values()), mover);
        }
        Expr gain = move.gain().orElse(Exprs.number(0, span));
        Expr lead = Exprs.apply(
                move.again() ? Op.ADD : Op.SUBTRACT,
                ValueType.INT,
                span,
                gain,
                ask(Term.SCORE, next, move.targets(), move.values()));
        return Exprs.test(Op.GREATER, lead, Exprs.number(0, span));
    }

    private Expr grundyAfter(Move move) {
        return move.parts().accept(new Parts.Visitor<>() {
            @Override
            public Expr listed(Parts.Listed listed) {
                List<Expr> values = new ArrayList<>(List.of(Exprs.number(0, span)));
                listed.parts().forEach(part -> values.add(ask(Term.GRUNDY, mover, move.targets(), part)));
                return Exprs.combined(Op.XOR, values, span);
            }

            @Override
            public Expr each(Parts.Each each) {
                Variable part = declared.temporary(each.list().type().element());
                var ref = new Expr.Ref(part, span);
                Expr value = ask(
                        Term.GRUNDY,
                        mover,
                        move.targets(),
                        move.targets().size() == 1 ? List.of(ref) : Exprs.parts(ref));
                return new Expr.Fold(
                        Reducer.XOR,
                        List.of(new Clause.For(part, new Domain.Elements(each.list(), span))),
                        value,
                        span);
            }
        });
    }

    /** A term of the position at hand, with these targets given these values. */
    private Expr ask(Term term, Expr turn, List<Move.Target> targets, List<Expr> values) {
        Map<Variable, Expr> position = unchanged(declared.mechanics.orElseThrow());
        List<Clause.Let> lets = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Move.Target target = targets.get(i);
            Expr whole = position.getOrDefault(target.variable(), new Expr.Ref(target.variable(), span));
            position.put(target.variable(), declared.let(assigned(whole, target.indices(), values.get(i)), lets));
        }
        position.replaceAll((variable, value) -> declared.let(Exprs.heldBy(variable, value), lets));
        return new Expr.Query(term, new Place(lets, declared.let(turn, lets), position, Optional.empty()), span);
    }

    private Map<Variable, Expr> unchanged(Mechanics mechanics) {
        Map<Variable, Expr> values = new LinkedHashMap<>();
        mechanics.position().forEach(variable -> values.put(variable, new Expr.Ref(variable, span)));
        return values;
    }

    private Expr assigned(Expr whole, List<Expr> indices, Expr value) {
        if (indices.isEmpty()) {
            return value;
        }
        Expr index = indices.get(0);
        Expr inner = assigned(Exprs.element(whole, index, span), indices.subList(1, indices.size()), value);
        if (!whole.type().isTuple()) {
            return Exprs.apply(
                    Op.PUT, whole.type(), span, whole, Exprs.list(List.of(index), ValueType.LIST, span), inner);
        }
        List<Expr> parts = new ArrayList<>(Exprs.parts(whole));
        parts.set((int) ((Expr.Constant) index).value().number(), inner);
        return Exprs.tuple(parts, span);
    }
}
