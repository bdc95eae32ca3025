package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Signature;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.StringJoiner;

/** The Java expression for an operation whose arguments are all evaluated first, and what it costs, from {@link Op}. */
final class Operations {
    /** What one look in a table costs. */
    private static final int QUARTERS_A_QUESTION = 8;

    private Operations() {}

    static String code(Op op, List<Operand> args, ValueType result, int site) {
        if (op.isComparison()) {
            return comparison(op, args.get(0), args.get(1));
        }
        List<Signature.Slot> slots = op.signature().parameters();
        // The sequence that an operation works on comes first, except after `in`.
        boolean isNested = args.get(op == Op.IS_IN ? 1 : 0).type().isNested();
        String code =
                op.runtime().replace("$site", Integer.toString(site)).replace("$of", isNested ? "Lists" : "Sequences");
        var all = new StringJoiner(", ");
        for (int i = 0; i < args.size(); i++) {
            Operand arg = args.get(i);
            String passed = switch (slots.get(i)) {
                case ELEMENT -> isNested ? arg.boxed() : arg.code();
                case CELL, ANY -> arg.boxed();
                default -> arg.plain();
            };
            all.add(passed);
            code = code.replace("$" + i, passed);
        }
        code = code.replace("$*", all.toString());
        return op.signature().result() == Signature.Slot.ELEMENT ? Operand.unboxed(code, result) : code;
    }

    private static String comparison(Op op, Operand a, Operand b) {
        if (a.type().isScalar() || (a.isCharacter() && b.isCharacter())) {
            return a.code() + " " + op.runtime() + " " + b.code();
        }
        return (a.type().isFlat() ? "Sequences" : "Lists") + ".compare(" + a.plain() + ", " + b.plain() + ", budget) "
                + op.runtime() + " 0";
    }

    /** An index counted from the start, as a Java int. */
    static String index(Operand sequence, Operand index, int site) {
        return "Sequences.index(" + sequence.length() + ", " + index.code() + ", " + site + ")";
    }

    /** The steps to charge for one pass through these expressions, apart from the loops and calls within them. */
    static int steps(List<Expr> exprs) {
        int quarters = 4;
        for (Expr expr : exprs) {
            quarters += expr instanceof Expr.Apply apply
                    ? apply.op().quarterSteps()
                    : expr instanceof Expr.Query ? QUARTERS_A_QUESTION : 0;
        }
        return quarters / 4;
    }
}
