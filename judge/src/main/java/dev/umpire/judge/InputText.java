package dev.umpire.judge;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a judge's input by a file's {@code layout}. */
final class InputText {
    private final Arena arena;
    private final Layout layout;

    InputText(Arena arena, Layout layout) {
        this.arena = arena;
        this.layout = layout;
    }

    /** All that writing a case evaluates. */
    List<Expr> expressions() {
        List<Expr> all = new ArrayList<>();
        for (Layout.Line line : layout.lines()) {
            line.clauses().forEach(clause -> all.addAll(Uses.evaluatedBy(clause)));
            all.addAll(line.items());
        }
        return all;
    }

    /** Whether one input file can hold several cases. */
    boolean allowsBatches() {
        return layout.framing() != Layout.Framing.ONE;
    }

    /**
     * One case's lines. A bag keeps its written order only where the layout does nothing but list it; any other
     * expression sees it sorted, as the rules do.
     *
     * @return empty if a program would take them for the end of the input
     */
    Optional<String> of(Map<Variable, Value> written) {
        Bindings sorted = Bindings.of(Limits.sorted(written));
        var text = new StringBuilder();
        for (Layout.Line line : layout.lines()) {
            Bindings bindings = listsByLines(line) ? Bindings.of(written) : sorted;
            new ClauseWalk(arena, line.clauses(), new Clipping(Caps.NONE)).until(bindings, () -> {
                var items = new StringJoiner(" ", "", "\n");
                for (Expr item : line.items()) {
                    Value value = item instanceof Expr.Ref ref && written.containsKey(ref.variable())
                            ? Objects.requireNonNull(written.get(ref.variable()))
                            : arena.evaluate(item, bindings);
                    Optional.of(value.printed()).filter(each -> !each.isEmpty()).ifPresent(items::add);
                }
                text.append(items);
                return false;
            });
        }
        return Optional.of(text.toString()).filter(lines -> !endsTheInput(lines));
    }

    /** A whole input file. */
    String file(List<Case> cases) {
        var file = new StringBuilder(layout.framing() == Layout.Framing.CASES ? cases.size() + "\n" : "");
        cases.forEach(each -> file.append(each.text()));
        return file + (layout.framing() == Layout.Framing.UNTIL ? layout.lastLine() + "\n" : "");
    }

    private boolean endsTheInput(String lines) {
        return switch (layout.framing()) {
            case ONE, CASES -> false;
            case EOF -> lines.isBlank();
            case UNTIL -> lines.startsWith(layout.lastLine().strip() + "\n");
        };
    }

    /** Whether the line is {@code x for x in a} or {@code a[i] for i in indices(a)}. */
    private static boolean listsByLines(Layout.Line line) {
        if (line.items().size() != 1
                || line.clauses().size() != 1
                || !(line.clauses().get(0) instanceof Clause.For loop)) {
            return false;
        }
        Expr item = line.items().get(0);
        if (loop.domain() instanceof Domain.Elements elements) {
            return elements.sequence() instanceof Expr.Ref && is(item, loop.variable());
        }
        return item instanceof Expr.Apply index
                && index.op() == Op.INDEX
                && index.args().get(0) instanceof Expr.Ref bag
                && is(index.args().get(1), loop.variable())
                && loop.domain()
                        .span()
                        .text()
                        .replace(" ", "")
                        .equals("indices(" + bag.variable().name() + ")");
    }

    private static boolean is(Expr expr, Variable variable) {
        return expr instanceof Expr.Ref ref && ref.variable().equals(variable);
    }
}
