package dev.umpire.rules.layout;

import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClauseWalk;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a judge's input by a file's {@code layout}. Writing may throw as evaluating does. */
public final class LayoutWriter {
    private final Arena arena;
    private final Layout layout;
    private final List<OrderedLine> lines;

    /** A line, and whether its clauses and each of its items may see bags in the order in which they are sent. */
    private record OrderedLine(Layout.Line line, boolean isListing, List<Boolean> itemIsListing) {
        OrderedLine(Layout.Line line) {
            this(
                    line,
                    Listings.lists(line.clauses(), line.items()),
                    line.items().stream()
                            .map(item -> line.clauses().isEmpty() && Listings.lists(item))
                            .toList());
        }
    }

    /** The rules have a layout. */
    public LayoutWriter(Arena arena) {
        this.arena = arena;
        layout = arena.rules().layout().orElseThrow();
        lines = layout.lines().stream().map(OrderedLine::new).toList();
    }

    /** All that writing a case evaluates. */
    public List<Expr> expressions() {
        List<Expr> all = new ArrayList<>();
        for (Layout.Line line : layout.lines()) {
            line.clauses().forEach(clause -> all.addAll(Uses.evaluatedBy(clause)));
            all.addAll(line.items());
        }
        return all;
    }

    /** Whether one input file can hold several cases. */
    public boolean allowsBatches() {
        return layout.framing() != Layout.Framing.ONE;
    }

    /**
     * One case's lines. A bag keeps its written order only where the layout does nothing but list it; any other
     * expression sees it sorted, as the rules do.
     *
     * @return empty if a program would take them for the end of the input
     */
    public Optional<String> write(LayoutCase given) {
        Bindings sent = given.asSent(arena.rules());
        Bindings sorted = given.sorted(arena);
        var text = new StringBuilder();
        for (OrderedLine each : lines) {
            List<Expr> items = each.line().items();
            Bindings bindings = each.isListing() ? sent : sorted;
            new ClauseWalk(arena, each.line().clauses(), new Clipping(Caps.NONE)).until(bindings, () -> {
                var line = new StringJoiner(" ", "", "\n");
                for (int i = 0; i < items.size(); i++) {
                    String printed = arena.evaluate(
                                    items.get(i), each.itemIsListing().get(i) ? sent : bindings)
                            .printed();
                    if (!printed.isEmpty()) {
                        line.add(printed);
                    }
                }
                text.append(line);
                return false;
            });
        }
        return Optional.of(text.toString()).filter(written -> !endsTheInput(written));
    }

    /** A whole input file, from the lines of each case. */
    public String file(List<String> cases) {
        return (layout.framing() == Layout.Framing.CASES ? cases.size() + "\n" : "")
                + String.join("", cases)
                + (layout.framing() == Layout.Framing.UNTIL ? layout.lastLine() + "\n" : "");
    }

    private boolean endsTheInput(String written) {
        return switch (layout.framing()) {
            case ONE, CASES -> false;
            case EOF -> written.isBlank();
            case UNTIL -> new InputTokens(written).acceptLine(layout.lastLine());
        };
    }
}
