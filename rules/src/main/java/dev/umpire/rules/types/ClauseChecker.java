package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Types clauses, and spells out their unpacking. */
final class ClauseChecker {

    private final ExpressionChecker checker;

    /** Clauses, and the scope of what comes after them. */
    record Checked(List<Clause> clauses, Scope scope) {}

    ClauseChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    /** The clauses of a comprehension or a layout, whose variables may hide anything. */
    Checked inner(List<Node.ClauseNode> nodes, Scope scope) {
        Checked checked = check(nodes, scope, true);
        requireEnds(checked.clauses());
        return checked;
    }

    /** The clauses of a move or a claim. The caller says which of them may be endless. */
    Checked outer(List<Node.ClauseNode> nodes, Scope scope) {
        return check(nodes, scope, false);
    }

    static void requireEnds(List<Clause> clauses) {
        for (Clause clause : clauses) {
            if (clause instanceof Clause.For loop && loop.domain().isEndless()) {
                throw loop.domain()
                        .span()
                        .error(
                                "this range has no end",
                                "give it one; only the first `for` of a claim that needs no input may lack one");
            }
        }
    }

    private Checked check(List<Node.ClauseNode> nodes, Scope outer, boolean mayHide) {
        List<Clause> clauses = new ArrayList<>();
        Scope scope = outer;
        for (Node.ClauseNode node : nodes) {
            if (node.keyword().equals("if")) {
                clauses.add(new Clause.If(checker.check(ValueType.BOOL, node.value(), scope)));
                continue;
            }
            requireFreeNames(node.names(), mayHide ? Scope.constant() : outer, new HashSet<>());
            List<Variable> named = new ArrayList<>();
            if (node.keyword().equals("for")) {
                Domain domain = checker.domains.of(node.value(), scope);
                List<Clause> lets = new ArrayList<>();
                Variable variable = bind(node.names(), domain.elementType(), domain.isBag(), lets, named);
                clauses.add(new Clause.For(variable, domain, List.copyOf(named)));
                clauses.addAll(lets);
            } else {
                let(node.names(), checker.check(node.value(), scope), clauses, named);
            }
            for (Variable variable : named) {
                scope = scope.with(variable);
            }
        }
        return new Checked(clauses, scope);
    }

    private static void requireFreeNames(Node names, Scope taken, Set<String> seen) {
        if (names instanceof Node.Tuple tuple) {
            tuple.items().forEach(item -> requireFreeNames(item, taken, seen));
            return;
        }
        String name = ((Node.Name) names).text();
        Optional<Variable> hidden = taken.find(name);
        if (hidden.isPresent()) {
            throw names.span()
                    .error(
                            "`" + name + "` would hide the "
                                    + (hidden.get().role() == Variable.Role.INPUT ? "input" : "state")
                                    + " of that name",
                            "choose another name");
        }
        if (!seen.add(name) && !name.equals("_")) {
            throw names.span()
                    .error("two parts are named `" + name + "`", "rename one, or call a part that is not needed `_`");
        }
    }

    private void let(Node names, Expr value, List<Clause> clauses, List<Variable> named) {
        List<Clause> lets = new ArrayList<>();
        clauses.add(new Clause.Let(bind(names, value.type(), false, lets, named), value));
        clauses.addAll(lets);
    }

    /** The variable that takes a whole value. If the value is unpacked, it is a temporary, and the lets name its parts. */
    private Variable bind(Node names, ValueType type, boolean isBag, List<Clause> lets, List<Variable> named) {
        if (names instanceof Node.Name name) {
            Variable variable = checker.declared.variable(name.text(), type, isBag, Variable.Role.LOCAL);
            named.add(variable);
            return variable;
        }
        List<Node> items = ((Node.Tuple) names).items();
        Variable whole = checker.declared.temporary(unpackable(type, items.size(), names.span()));
        var ref = new Expr.Ref(whole, names.span());
        for (int i = 0; i < items.size(); i++) {
            Expr part = Exprs.element(ref, i);
            if (i == 0 && !whole.type().isTuple()) {
                Expr fits = Exprs.test(Op.EQUAL, Exprs.length(ref, ref.span()), Exprs.number(items.size(), ref.span()));
                part = Exprs.choice(
                        fits,
                        part,
                        Exprs.failure(
                                "these " + items.size() + " names unpack a " + (type.isList() ? "list" : "text")
                                        + " of another length",
                                part.type(),
                                ref.span()));
            }
            let(items.get(i), part, lets, named);
        }
        return whole;
    }

    private ValueType unpackable(ValueType given, int count, Span names) {
        Inference inference = checker.inference;
        if (inference.isDraft()) {
            inference.unify(
                    given,
                    ValueType.tupleOf(
                            Stream.generate(inference::unknown).limit(count).toList()));
        }
        ValueType type = inference.resolve(given);
        if (!type.isSequence() && type.parts().size() != count) {
            throw names.error(
                    "here are " + count + " names for " + Expect.article(type)
                            + (type.isTuple()
                                    ? ", which has " + type.parts().size() + " parts"
                                    : ", which has no parts"),
                    type.isTuple() ? "give one name for each part" : "give each variable its own clause");
        }
        return type;
    }
}
