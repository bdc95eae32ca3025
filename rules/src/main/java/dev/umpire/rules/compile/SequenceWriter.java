package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Row;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Writes a list of ints or a text piece by piece into a {@link Row}, so that {@code s[:i] + s[i + 2:]} makes no arrays. */
final class SequenceWriter {
    private static final Set<Op> BUILDERS =
            EnumSet.of(Op.LIST, Op.CONCAT, Op.SLICE, Op.REPEAT, Op.WITHOUT, Op.SORTED, Op.REVERSED);

    private final ExpressionWriter writer;

    SequenceWriter(ExpressionWriter writer) {
        this.writer = writer;
    }

    /** Whether an expression makes a new sequence out of pieces. */
    static boolean builds(Expr expr) {
        return expr.type().isFlat()
                && (expr instanceof Expr.Apply apply ? BUILDERS.contains(apply.op()) : expr instanceof Expr.Fold);
    }

    Operand build(Expr expr) {
        String row = writer.out.local("Row", "new Row(budget)");
        append(expr, row);
        return writer.out.local(expr.type(), row + ".toArray()");
    }

    /** Adds an int, or the elements of a sequence. */
    void append(Expr expr, String row) {
        if (expr instanceof Expr.Apply apply && apply.op() == Op.IF) {
            writer.choose(apply, branch -> append(branch, row));
        } else if (!builds(expr)) {
            Operand value = writer.value(expr);
            boolean several = value.type().isSequence() && !value.isCharacter();
            writer.out.line(row + (several ? ".addAll(" : ".add(") + value.number() + ");");
        } else if (expr instanceof Expr.Fold fold) {
            writer.loops.clauses(fold.clauses(), List.of(fold.element()), () -> append(fold.element(), row));
        } else {
            appendPieces((Expr.Apply) expr, row);
        }
    }

    private void appendPieces(Expr.Apply apply, String row) {
        ClassWriter out = writer.out;
        if (apply.op() == Op.LIST || apply.op() == Op.CONCAT) {
            apply.args().forEach(arg -> append(arg, row));
        } else if (apply.op() == Op.SORTED || apply.op() == Op.REVERSED) {
            String start = out.local("int", row + ".size()");
            append(apply.args().get(0), row);
            out.line(row + (apply.op() == Op.SORTED ? ".sortFrom(" : ".reverseFrom(") + start + ");");
        } else {
            List<Operand> args = writer.values(apply.args());
            String source = "(" + args.get(0).plain() + ", ";
            out.line(row
                    + switch (apply.op()) {
                        case SLICE ->
                            ".addSlice" + source + args.get(1).code() + ", "
                                    + args.get(2).code();
                        case REPEAT -> ".addRepeated" + source + args.get(1).code();
                        default ->
                            ".addWithout" + source + Operations.index(args.get(0), args.get(1), out.site(apply.span()));
                    }
                    + ");");
        }
    }
}
