package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Types a file's {@code layout}. */
final class LayoutChecker {
    private final ExpressionChecker checker;

    LayoutChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Layout layout(Statement.LayoutOf layout, Optional<Queries> queries, List<Statement.PastedSample> samples) {
        Scope inputs = Scope.of(Scope.Kind.LAYOUT, checker.declared.ownInputs());
        if (queries.isPresent() && inputs.find("queries").isPresent()) {
            throw layout.span()
                    .error(
                            "a layout calls the list of queries `queries`, and an input has that name too",
                            "rename the input");
        }
        Scope scope = queries.map(each -> inputs.with(each.list())).orElse(inputs);
        List<Layout.Line> lines = new ArrayList<>();
        for (Statement.LayoutLine line : layout.lines()) {
            ClauseChecker.Checked checked = checker.clauses.inner(line.clauses(), scope);
            lines.add(new Layout.Line(
                    checked.clauses(),
                    line.items().stream()
                            .map(item -> checker.check(item, checked.scope()))
                            .toList()));
        }
        if (queries.isPresent()
                && lines.stream()
                        .noneMatch(line -> Uses.free(line.clauses(), line.items())
                                .contains(queries.get().list()))) {
            throw layout.span()
                    .error(
                            "this layout leaves out the queries",
                            "add lines such as `len(queries); l, r for l, r in queries`");
        }
        var framing = layout.framing().isEmpty()
                ? Layout.Framing.ONE
                : Layout.Framing.valueOf(layout.framing().toUpperCase(Locale.ROOT));
        return new Layout(
                framing,
                layout.lastLine(),
                layout.count().map(count -> checker.domains.counts(count, Scope.constant())),
                layout.totals().stream().map(total -> total(total, scope)).toList(),
                lines,
                samples.stream()
                        .map(sample -> new Layout.Pasted(sample.input(), sample.output()))
                        .toList(),
                layout.span());
    }

    private Layout.Total total(Node bound, Scope scope) {
        if (checker.check(bound, scope) instanceof Expr.Apply test
                && test.op() == Op.AT_MOST
                && Uses.free(test.args().get(1)).isEmpty()) {
            return new Layout.Total(
                    checker.expect.type(ValueType.INT, test.args().get(0)),
                    test.args().get(1));
        }
        throw bound.span()
                .error("a total is an int of each case, `<=` and a constant", "write `total len(a) <= 2 * 10**5`");
    }
}
