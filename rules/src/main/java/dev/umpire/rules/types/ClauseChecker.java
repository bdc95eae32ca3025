package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Types clauses, what they range over, and the comprehensions that they make. */
final class ClauseChecker {
    private static final Set<String> FAMILIES = Set.of("lists", "bags", "texts");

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
            String name = node.name().text();
            if (node.keyword().equals("if")) {
                clauses.add(new Clause.If(checker.check(ValueType.BOOL, node.value(), scope)));
                continue;
            }
            Optional<Variable> hidden = outer.find(name);
            if (!mayHide && hidden.isPresent()) {
                throw node.name()
                        .span()
                        .error(
                                "`" + name + "` would hide the "
                                        + (hidden.get().role() == Variable.Role.INPUT ? "input" : "state")
                                        + " of that name",
                                "choose another name");
            }
            Variable variable;
            if (node.keyword().equals("for")) {
                Domain domain = domain(node.value(), scope);
                variable = checker.declared.variable(name, domain.elementType(), isBags(domain), Variable.Role.LOCAL);
                clauses.add(new Clause.For(variable, domain));
            } else {
                Expr value = checker.check(node.value(), scope);
                variable = checker.declared.variable(name, value.type(), false, Variable.Role.LOCAL);
                clauses.add(new Clause.Let(variable, value));
            }
            scope = scope.with(variable);
        }
        return new Checked(clauses, scope);
    }

    static boolean isBags(Domain domain) {
        return domain instanceof Domain.Family family && family.isBag();
    }

    /** Whether a node is {@code a..b} or {@code indices(a)}. */
    boolean isRange(Node node) {
        return node.bare() instanceof Node.Range
                || checker.calls.builtIn(node, Set.of("indices")).isPresent();
    }

    Domain domain(Node node, Scope scope) {
        Span span = node.span();
        if (node.bare() instanceof Node.Range range) {
            Expr low = checker.check(ValueType.INT, range.low(), scope);
            Optional<Expr> high = range.high().map(each -> checker.check(ValueType.INT, each, scope));
            Expr step = range.step()
                    .map(each -> checker.check(ValueType.INT, each, scope))
                    .orElse(ExpressionChecker.constant(1, span));
            if (step instanceof Expr.Constant constant && constant.value().number() < 1) {
                throw step.span().error("a step must be at least 1", "to count down, write `reversed(a..b)`");
            }
            return new Domain.Range(low, high, step, span);
        }
        Optional<Node.Call> indices = checker.calls.builtIn(node, Set.of("indices"));
        if (indices.isPresent()) {
            Expr sequence =
                    Expect.sequence(listed(CallChecker.plain(indices.get(), 1).get(0), scope));
            Expr one = ExpressionChecker.constant(1, span);
            Expr length = new Expr.Apply(Op.LENGTH, List.of(sequence), ValueType.INT, span);
            Expr last = new Expr.Apply(Op.SUBTRACT, List.of(length, one), ValueType.INT, span);
            return new Domain.Range(ExpressionChecker.constant(0, span), Optional.of(last), one, span);
        }
        Optional<Node.Call> family = checker.calls.builtIn(node, FAMILIES);
        if (family.isPresent()) {
            return family(family.get(), scope);
        }
        Expr sequence = listed(node, scope);
        if (!sequence.type().isSequence()) {
            throw span.error(
                    span.quoted() + " is " + Expect.article(sequence.type())
                            + ", but a range, a list or a text is needed here",
                    Expect.unmarked(sequence, "a range is written `1..n`"));
        }
        return new Domain.Elements(sequence, span);
    }

    private Domain family(Node.Call call, Scope scope) {
        List<Node> args = CallChecker.plain(call, 2);
        boolean ofTexts = call.function().text().equals("texts");
        Domain values = domain(args.get(0), scope);
        if (values instanceof Domain.Family || values.elementType() != (ofTexts ? ValueType.TEXT : ValueType.INT)) {
            throw values.span()
                    .error(
                            ofTexts
                                    ? "`texts` takes an alphabet first"
                                    : "the elements must be a range or a list of ints",
                            "write `lists(1..9, 1..5)`, `bags([1, 2], 3)` or `texts(\"01\", 1..100)`");
        }
        Domain.Range lengths;
        if (isRange(args.get(1))) {
            lengths = (Domain.Range) domain(args.get(1), scope);
        } else {
            Expr length = checker.check(ValueType.INT, args.get(1), scope);
            lengths = new Domain.Range(
                    length, Optional.of(length), ExpressionChecker.constant(1, length.span()), length.span());
        }
        return new Domain.Family(
                Domain.Family.Kind.valueOf(call.function().text().toUpperCase(Locale.ROOT)),
                values,
                lengths,
                call.span());
    }

    /** Reduces a generator, a range or a list. */
    Expr fold(Reducer reducer, Node source, Span span, Scope scope) {
        if (source.bare() instanceof Node.Generator generator) {
            Checked checked = inner(generator.clauses(), scope);
            Expr element = checker.check(generator.element(), checked.scope());
            return new Expr.Fold(reducer, checked.clauses(), elementFor(reducer, element), span);
        }
        if (reducer == Reducer.JOIN) {
            return Expect.type(ValueType.TEXT, checker.check(source, scope), Usage.of("join"));
        }
        if (reducer.element() != ValueType.INT) {
            throw source.span()
                    .error(
                            "a generator of bools is needed here",
                            Usage.of(reducer.name().toLowerCase(Locale.ROOT)));
        }
        Domain domain = isRange(source)
                ? domain(source, scope)
                : new Domain.Elements(checker.check(ValueType.LIST, source, scope), source.span());
        return foldOver(reducer, domain, span);
    }

    private static Expr elementFor(Reducer reducer, Expr element) {
        return switch (reducer) {
            case SUM -> Expect.type(ValueType.INT, element, ValueType.BOOL, "to count, write `count` for `sum`");
            case LIST ->
                Expect.type(
                        ValueType.INT,
                        element,
                        ValueType.TEXT,
                        "a list holds only ints; make a text with `join(...)`, or read digits with `int(...)`");
            default -> Expect.type(reducer.element(), element);
        };
    }

    Expr foldOver(Reducer reducer, Domain domain, Span span) {
        Variable element = checker.declared.temporary(ValueType.INT);
        List<Clause> clauses = List.of(new Clause.For(element, domain));
        requireEnds(clauses);
        return new Expr.Fold(reducer, clauses, new Expr.Ref(element, domain.span()), span);
    }

    /** An argument, where a range or a generator of ints stands for its list. */
    Expr listed(Node node, Scope scope) {
        return isRange(node) || node.bare() instanceof Node.Generator
                ? fold(Reducer.LIST, node, node.span(), scope)
                : checker.check(node, scope);
    }
}
