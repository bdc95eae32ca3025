package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Game;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/** Writes what a move does for one way through its clauses: it hands the position that it leaves to the solver. */
final class MoveWriter {
    /** {@code Moves} takes up to this many numbers as arguments. */
    private static final int WIDEST_DIRECT = 3;

    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final List<Variable> inRow;
    private final int width;
    private final Move move;
    private final int number;
    private final TargetWriter targets;

    MoveWriter(ExpressionWriter writer, List<Variable> inRow, int width, Move move, int number) {
        this.writer = writer;
        this.inRow = inRow;
        this.width = width;
        this.move = move;
        this.number = number;
        out = writer.out;
        targets = new TargetWriter(writer, move);
    }

    /** Writes the clauses and the moves. */
    void writeAll() {
        writer.loops.clauses(move.clauses(), move.results(), this::write);
    }

    private void write() {
        out.line("applied[" + number + "] = true;");
        targets.writeIndices();
        String finish;
        if (isDirect()) {
            finish = (move.splits() ? "split(" : "to(") + String.join(", ", numbers()) + ")";
        } else if (move.splits()) {
            finish = split();
        } else {
            fillRow(move.values());
            finish = "to(next.items(), next.size())";
        }
        move.gain().ifPresent(gain -> out.line("out.gain(" + writer.value(gain).code() + ");"));
        out.line("if (out." + finish + ") return true;");
    }

    /** Evaluates what a direct move leaves: a position's numbers, or the two parts of a split. */
    private List<String> numbers() {
        return move.splits()
                ? ((Parts.Listed) move.parts())
                        .parts().stream()
                                .flatMap(part -> numbers(inRow.get(0), part).stream())
                                .toList()
                : inRow.stream()
                        .flatMap(each -> numbers(each, move.values()).stream())
                        .toList();
    }

    /** Whether the solver takes what the move leaves as arguments, with no array. */
    private boolean isDirect() {
        return move.splits()
                ? width == 1
                        && move.parts() instanceof Parts.Listed listed
                        && listed.parts().size() == 2
                : width != Game.VARIES
                        && width <= WIDEST_DIRECT
                        && move.targets().stream()
                                .allMatch(target -> target.indices().isEmpty());
    }

    private String split() {
        move.parts()
                .accept(new Parts.Visitor<Runnable>() {
                    @Override
                    public Runnable listed(Parts.Listed listed) {
                        return () -> listed.parts().forEach(MoveWriter.this::part);
                    }

                    @Override
                    public Runnable each(Parts.Each each) {
                        return () -> writer.lists.each(each.list(), MoveWriter.this::part);
                    }
                })
                .run();
        return "split()";
    }

    /** A part that is one value, which for several targets is a tuple. */
    private void part(Expr value) {
        if (move.targets().size() == 1) {
            part(List.of(value));
            return;
        }
        Variable tuple = out.temporary(value.type());
        writer.bind(tuple, writer.value(value), () -> part(Exprs.parts(new Expr.Ref(tuple, value.span()))));
    }

    private void part(List<Expr> values) {
        fillRow(values);
        out.line("out.part(next.items(), next.size());");
    }

    private void fillRow(List<Expr> values) {
        out.line("next.clear();");
        for (Variable variable : inRow) {
            if (variable.equals(Variable.TURN)) {
                out.line("next.add(" + nextTurn() + ");");
            } else {
                targets.pack(variable, values);
            }
        }
    }

    private String nextTurn() {
        return (move.again() ? Encoding.PASS + "L + " : "1L - ")
                + writer.lookup(Variable.TURN).code();
    }

    /** The numbers that a variable of fixed width becomes. */
    private List<String> numbers(Variable variable, List<Expr> values) {
        return variable.equals(Variable.TURN)
                ? List.of(nextTurn())
                : numbers(writer.value(targets.whole(variable, values)));
    }

    private List<String> numbers(Operand value) {
        List<String> numbers = new ArrayList<>();
        for (int i = 0; i < value.type().parts().size(); i++) {
            numbers.addAll(numbers(writer.part(value, i)));
        }
        return value.type().isTuple() ? numbers : List.of(value.number());
    }
}
