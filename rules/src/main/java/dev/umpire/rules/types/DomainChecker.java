package dev.umpire.rules.types;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** Types what an input or a {@code for} ranges over: a range, a sequence, a family, or a tuple of those. */
final class DomainChecker {
    static final Set<String> FAMILIES = Set.of(
            "lists",
            "bags",
            "sets",
            "texts",
            "permutations",
            "grids",
            "trees",
            "rooted_trees",
            "graphs",
            "connected_graphs",
            "digraphs",
            "dags");

    private final ExpressionChecker checker;

    DomainChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    /** Whether a node is {@code a..b} or {@code indices(a)}. */
    boolean isRange(Node node) {
        return node.bare() instanceof Node.Range
                || checker.calls.builtIn(node, Set.of("indices")).isPresent();
    }

    /** What a {@code for} runs over. As in Python, a tuple of plain values gives those values. */
    Domain of(Node node, Scope scope) {
        if (node.bare() instanceof Node.Range range) {
            return range(range, node.span(), scope);
        }
        Span span = node.span();
        Optional<Node.Call> indices = checker.calls.builtIn(node, Set.of("indices"));
        if (indices.isPresent()) {
            return Exprs.indices(
                    checker.expect.sequence(checker.folds.listed(
                            Arguments.exactly(indices.get(), 1).get(0), scope)),
                    span);
        }
        Optional<Node.Call> family = checker.calls.builtIn(node, FAMILIES);
        if (family.isPresent()) {
            return family(family.get(), scope);
        }
        if (isProduct(node)) {
            return limits(node, scope);
        }
        Expr sequence = checker.folds.tupleAsList(checker.folds.listed(node, scope));
        ValueType type = checker.inference.resolve(sequence.type());
        if (!type.isSequence() && checker.inference.isDraft()) {
            return new Domain.Elements(Inference.standIn(ValueType.listOf(checker.inference.unknown()), span), span);
        }
        if (!type.isSequence()) {
            throw span.error(
                    span.quoted() + " is " + Expect.article(type) + ", but a range, a list or a text is needed here",
                    type.isTuple()
                            ? "to name its parts, write `let u, v = t`"
                            : Expect.unmarked(sequence, "a range is written `1..n`"));
        }
        return new Domain.Elements(checker.expect.known(sequence), span);
    }

    private boolean isProduct(Node node) {
        return node.bare() instanceof Node.Tuple tuple
                && tuple.items().size() > 1
                && tuple.items().stream()
                        .anyMatch(item -> isRange(item)
                                || isProduct(item)
                                || checker.calls.builtIn(item, FAMILIES).isPresent());
    }

    /** What an input, or a family's element, ranges over. A tuple there has the limits of each part. */
    Domain limits(Node node, Scope scope) {
        Domain limits = node.bare() instanceof Node.Tuple tuple && tuple.items().size() > 1
                ? new Domain.Product(
                        tuple.items().stream().map(item -> limits(item, scope)).toList(), node.span())
                : of(node, scope);
        Expect.withinLimits(limits.elementType(), node.span());
        return limits;
    }

    private Domain range(Node.Range range, Span span, Scope scope) {
        Expr first = checker.check(range.low(), scope);
        if (first.type() == ValueType.TEXT) {
            return new Domain.Elements(letters(first, range, scope), span);
        }
        Expr low = checker.expect.type(ValueType.INT, first);
        Optional<Expr> high = range.high().map(each -> checker.check(ValueType.INT, each, scope));
        Expr step = range.step()
                .map(each -> checker.check(ValueType.INT, each, scope))
                .orElse(Exprs.number(1, span));
        if (step.isInt(number -> number < 1)) {
            throw step.span().error("a step must be at least 1", "to count down, write `reversed(a..b)`");
        }
        return new Domain.Range(low, high, step, span);
    }

    private Expr letters(Expr first, Node.Range range, Scope scope) {
        String mend = "write `\"a\"..\"z\"`";
        if (range.high().isEmpty() || range.step().isPresent()) {
            throw range.span().error("a range of characters has two ends and no step", mend);
        }
        Expr last =
                checker.expect.type(ValueType.TEXT, checker.check(range.high().get(), scope), mend);
        for (Expr end : List.of(first, last)) {
            if (end instanceof Expr.Constant constant && constant.value().length() != 1) {
                throw end.span().error("each end of a range of characters is one character", mend);
            }
        }
        return first instanceof Expr.Constant from && last instanceof Expr.Constant to
                ? new Expr.Constant(
                        Value.sharing(
                                Type.TEXT,
                                LongStream.rangeClosed(
                                                from.value().shared()[0],
                                                to.value().shared()[0])
                                        .toArray()),
                        range.span())
                : Exprs.apply(Op.LETTERS, ValueType.TEXT, range.span(), first, last);
    }

    /** A length or another count, which is an int or a range. */
    Domain.Range counts(Node node, Scope scope) {
        if (isRange(node) && of(node, scope) instanceof Domain.Range range) {
            return range;
        }
        return exactly(checker.check(ValueType.INT, node, scope));
    }

    private static Domain.Range exactly(Expr count) {
        return new Domain.Range(count, Optional.of(count), Exprs.number(1, count.span()), count.span());
    }

    private Domain family(Node.Call call, Scope scope) {
        String name = call.function().text();
        Span span = call.span();
        return switch (name) {
            case "lists", "bags", "sets", "texts" -> {
                List<Node> args = Arguments.exactly(call, 2);
                yield sequences(
                        Domain.Family.Kind.valueOf(name.toUpperCase(Locale.ROOT)),
                        limits(args.get(0), scope),
                        counts(args.get(1), scope),
                        span);
            }
            case "grids" -> {
                List<Node> args = Arguments.exactly(call, 3);
                Domain cells = limits(args.get(0), scope);
                Domain.Range height = exactly(side(args.get(1), scope));
                Domain rows = sequences(
                        isAlphabet(cells) ? Domain.Family.Kind.TEXTS : Domain.Family.Kind.LISTS,
                        cells,
                        exactly(side(args.get(2), scope)),
                        span);
                yield sequences(Domain.Family.Kind.LISTS, rows, height, span);
            }
            case "permutations" ->
                new Domain.Permutations(side(Arguments.exactly(call, 1).get(0), scope), span);
            default -> {
                var kind = Domain.Graphs.Kind.valueOf(name.toUpperCase(Locale.ROOT));
                List<Node> args = Arguments.exactly(call, kind.isTree() ? 1 : 2);
                yield new Domain.Graphs(
                        kind,
                        side(args.get(0), scope),
                        kind.isTree() ? Optional.empty() : Optional.of(counts(args.get(1), scope)),
                        span);
            }
        };
    }

    /** A size that must be one int. */
    private Expr side(Node node, Scope scope) {
        if (isRange(node)) {
            throw node.span()
                    .error(
                            "this size is one int, not a range",
                            "declare it first, as in `input n in " + node.span().text() + "`, and put `n` here");
        }
        return checker.check(ValueType.INT, node, scope);
    }

    static boolean isAlphabet(Domain domain) {
        return domain instanceof Domain.Elements elements && elements.sequence().type() == ValueType.TEXT;
    }

    private static Domain sequences(Domain.Family.Kind kind, Domain values, Domain.Range lengths, Span span) {
        if (kind == Domain.Family.Kind.TEXTS && !isAlphabet(values)) {
            throw values.span()
                    .error(
                            "`texts` takes an alphabet first",
                            "write `lists(1..9, 1..5)`, `bags([1, 2], 3)` or `texts(\"01\", 1..100)`");
        }
        var family = new Domain.Family(kind, values, lengths, span);
        Expect.withinLimits(family.elementType(), span);
        return family;
    }
}
