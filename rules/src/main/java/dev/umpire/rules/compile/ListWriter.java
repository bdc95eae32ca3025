package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes a nested list element by element, either into a new list or, with no allocation, packed into a position's row. */
final class ListWriter {
    private final ExpressionWriter writer;

    ListWriter(ExpressionWriter writer) {
        this.writer = writer;
    }

    /** Whether an expression makes a new nested list out of elements. */
    static boolean builds(Expr expr) {
        return expr.type().isNested() && (expr instanceof Expr.Fold || is(expr, Op.LIST) || is(expr, Op.CONCAT));
    }

    private static boolean is(Expr expr, Op op) {
        return expr instanceof Expr.Apply apply && apply.op() == op;
    }

    Operand build(Expr expr) {
        ClassWriter out = writer.out;
        String list = out.local("ListBuilder", "new ListBuilder(budget)");
        each(expr, element -> out.line(list + ".add(" + writer.value(element).boxed() + ");"));
        return out.local(expr.type(), list + ".build()");
    }

    /** Adds a value of any type to a row, as {@code Packing} lays it out. */
    void pack(Expr expr, String row) {
        ClassWriter out = writer.out;
        ValueType type = expr.type();
        if (is(expr, Op.TUPLE)) {
            ((Expr.Apply) expr).args().forEach(part -> pack(part, row));
        } else if (is(expr, Op.IF) && type.isNested()) {
            writer.choose((Expr.Apply) expr, branch -> pack(branch, row));
        } else if (!type.isSequence() || (type.isNested() && expr instanceof Expr.Ref)) {
            pack(writer.value(expr), row);
        } else {
            String start = out.local("int", row + ".size()");
            if (type.isFlat()) {
                out.line(row + ".add(0L);");
                writer.sequences.append(expr, row);
                out.line(row + ".set(" + start + ", (long) (" + row + ".size() - " + start + " - 1));");
            } else if (is(expr, Op.SORTED)) {
                pack(((Expr.Apply) expr).args().get(0), row);
                sort(row, start, type);
            } else {
                out.line(row + ".add(0L);");
                String count = out.local("long", "0L");
                each(expr, element -> {
                    pack(element, row);
                    out.line(count + "++;");
                });
                out.line(row + ".set(" + start + ", " + count + ");");
            }
        }
    }

    private void pack(Operand value, String row) {
        if (!value.parts().isEmpty()) {
            value.parts().forEach(part -> pack(part, row));
        } else {
            writer.out.line(
                    row + (value.type().isScalar() ? ".add(" + value.number() : ".addPacked(" + value.boxed()) + ");");
        }
    }

    /** Sorts the packed list that a row ends with. */
    void sort(String row, String start, ValueType type) {
        writer.out.line(
                type.isFlat()
                        ? row + ".sortFrom(" + start + " + 1);"
                        : "sortPacked(" + row + ", " + start + ", " + writer.out.object(type, ValueType.class) + ");");
    }

    /** Writes the body for each element of a list, without making the list where that can be helped. */
    void each(Expr list, Consumer<Expr> body) {
        List<Expr> args = list instanceof Expr.Apply apply ? apply.args() : List.of();
        if (list instanceof Expr.Fold fold) {
            writer.loops.clauses(fold.clauses(), List.of(fold.element()), () -> body.accept(fold.element()));
        } else if (is(list, Op.LIST)) {
            args.forEach(body);
        } else if (is(list, Op.CONCAT)) {
            args.forEach(arg -> each(arg, body));
        } else if (is(list, Op.DIFFERENCE) && is(args.get(1), Op.LIST)) {
            Operand all = writer.value(args.get(0));
            List<Operand> removed = writer.values(((Expr.Apply) args.get(1)).args());
            loop(
                    all,
                    list,
                    (i, element) -> removed.stream()
                            .map(each -> "!(" + writer.areEqual(element, each) + ")")
                            .collect(Collectors.joining(" && ")),
                    body);
        } else if (is(list, Op.WITHOUT)) {
            Operand all = writer.value(args.get(0));
            String gone = writer.out.local(
                    "int", Operations.index(all, writer.value(args.get(1)), writer.out.site(list.span())));
            loop(all, list, (i, element) -> i + " != " + gone, body);
        } else if (is(list, Op.SLICE)) {
            List<Operand> given = writer.values(args);
            Operand all = given.get(0);
            String from = writer.out.local(
                    "int",
                    "Sequences.bound(" + all.length() + ", " + given.get(1).code() + ")");
            String to = writer.out.local(
                    "int",
                    "Sequences.bound(" + all.length() + ", " + given.get(2).code() + ")");
            loop(all, list, (i, element) -> i + " >= " + from + " && " + i + " < " + to, body);
        } else {
            loop(writer.value(list), list, (i, element) -> i + " >= 0", body);
        }
    }

    /** Writes the body for those elements that pass a test of their index and their value. */
    private void loop(Operand all, Expr list, BiFunction<String, Operand, String> test, Consumer<Expr> body) {
        writer.loops.overElements(all, 2, (i, element) -> {
            writer.out.line("if (" + test.apply(i, element) + ") {");
            Variable held = writer.out.temporary(element.type());
            writer.bind(held, element, () -> body.accept(new Expr.Ref(held, list.span())));
            writer.out.line("}");
        });
    }
}
