package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes a def as a method. One that may call itself more than once remembers its results. */
final class DefWriter {
    private DefWriter() {}

    static void write(ClassWriter out, int number, Def def) {
        var writer = new ExpressionWriter(out);
        List<Operand> parameters = def.parameters().stream()
                .map(each -> new Operand(out.fresh(), each.type()))
                .toList();
        ValueType type = def.body().type();
        String declared = parameters.stream()
                .map(each -> Operand.javaType(each.type()) + " " + each.code())
                .collect(Collectors.joining(", "));
        out.openMethod(
                Operand.javaType(type) + " def" + number + "(" + declared + ")",
                def.body().span());
        boolean remembers = !type.isSequence() && branches(def, out.rules);
        if (remembers) {
            recall(out, number, parameters, type);
        }
        out.line("enter(" + out.site(def.body().span()) + ");");
        Operand result = out.local(type, ExpressionWriter.zero(type));
        Runnable body =
                () -> out.line(result.code() + " = " + writer.value(def.body()).plain() + ";");
        for (int i = parameters.size() - 1; i >= 0; i--) {
            int index = i;
            Runnable inner = body;
            body = () -> writer.bind(def.parameters().get(index), parameters.get(index), inner);
        }
        body.run();
        out.line("depth--;");
        if (remembers) {
            out.line("memo.remember(call, " + result.boxed() + ");");
        }
        out.line("return " + result.code() + ";");
        out.closeMethod();
    }

    private static void recall(ClassWriter out, int number, List<Operand> parameters, ValueType type) {
        out.line("Row call = new Row(budget); call.add(" + number + "L);");
        for (Operand parameter : parameters) {
            out.line(
                    parameter.type().isScalar()
                            ? "call.add(" + parameter.number() + ");"
                            : "memo.argument(call, " + parameter.code() + ");");
        }
        out.line("Value known = memo.recall(call);");
        out.line("if (known != null) return " + Operand.unboxed("known", type) + ";");
    }

    /** Whether a def leads back to itself from two calls, or from one in a loop. */
    private static boolean branches(Def def, Rules rules) {
        Predicate<Expr> recurs = expr -> expr instanceof Expr.Call call
                && Uses.defs(rules.def(call.def()).body(), rules).contains(def.name());
        List<Expr> all = Uses.within(def.body());
        return all.stream().filter(recurs).count() > 1
                || all.stream()
                        .filter(Expr.Fold.class::isInstance)
                        .anyMatch(fold -> Uses.within(fold).stream().anyMatch(recurs));
    }
}
