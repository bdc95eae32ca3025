package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a claim's questions about the game as calls of its oracle. */
final class QueryWriter {
    /** More lines of answers in one loop would not stay in the cache. */
    private static final int MOST_LINES = 16;

    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final List<Variable> position;

    QueryWriter(ExpressionWriter writer) {
        this.writer = writer;
        out = writer.out;
        position = out.rules.mechanics().position();
    }

    Operand query(Expr.Query query) {
        if (query.place().sum().isEmpty() && query.term() != Term.REMOTENESS) {
            String answer = out.local("long", "0L");
            Optional<CountingLoop> loop =
                    writer.loops.innermost().filter(each -> each.lines().size() < MOST_LINES);
            loop.flatMap(each -> each.runner(query.place(), out.rules.mechanics()))
                    .ifPresentOrElse(
                            runner -> alongLine(query, loop.orElseThrow(), runner, answer),
                            () -> unboxed(query, answer));
            return out.local(query.type(), Operand.fromNumber(answer, query.type()));
        }
        String values = out.local("Value[]", "new Value[" + position.size() + "]");
        String asking = place(query.place(), values);
        String asked = query.term() == Term.REMOTENESS
                ? "remoteness(" + asking + ", " + out.site(query.span()) + ")"
                : "ask(Term." + query.term().name() + ", " + asking + ")";
        return out.local(query.type(), Operand.fromNumber(asked, query.type()));
    }

    Operand canMove(Expr.CanMove query) {
        String values = out.local("Value[]", "new Value[" + position.size() + "]");
        String from = place(query.from(), values);
        String to = out.local("Value[]", "(Value[]) java.util.Arrays.copyOf(" + values + ", " + position.size() + ")");
        fill(to, query.changes());
        return out.local(ValueType.BOOL, "canMove(" + from + ", " + to + ")");
    }

    /** Takes the answer from a {@code ValueLine} if that has it, and otherwise asks and then fills the line. */
    private void alongLine(Expr.Query query, CountingLoop loop, Variable runner, String result) {
        String field = out.field("ValueLine", "new ValueLine()");
        var line = new CountingLoop.Line(field + ".values", out.fresh(), out.fresh());
        loop.lines().add(line);
        loop.before().append("long " + line.asked() + " = 0L; long " + line.length() + " = -1L;");
        String counter = writer.lookup(loop.counter()).code();
        String at = out.local("long", counter + " - " + line.asked() + " - 1L");
        out.line("if (" + at + " >= 0L && " + at + " < " + line.length() + ") " + result + " = " + line.values()
                + "[(int) " + at + "]; else {");
        unboxed(query, result);
        String follows = line.length() + " < 0L || " + at + " == " + line.length();
        out.line(line.length() + " = (long) readAhead(" + field + ", Term."
                + query.term().name() + ", " + position.indexOf(runner) + ", " + loop.last() + " - " + counter + ", "
                + follows + ");");
        out.line(line.asked() + " = " + counter + "; }");
    }

    private void unboxed(Expr.Query query, String result) {
        Place place = query.place();
        lets(place.lets(), () -> {
            String turn = writer.value(place.turn()).code();
            List<Operand> values =
                    writer.values(position.stream().map(place.values()::get).toList());
            for (int slot = 0; slot < values.size(); slot++) {
                Operand value = values.get(slot);
                out.line(KernelConstants.read("question", slot, value.type()) + " = "
                        + (value.type().isScalar() ? value.number() : value.plain()) + ";");
            }
            out.line(result + " = ask(Term." + query.term().name() + ", " + turn + ", "
                    + out.site(place.turn().span()) + ");");
        });
    }

    private void lets(List<Clause.Let> lets, Runnable body) {
        if (lets.isEmpty()) {
            body.run();
        } else {
            Clause.Let let = lets.get(0);
            Operand value = isCostly(let.value()) ? remembered(let.value()) : writer.value(let.value());
            writer.bind(let.variable(), value, () -> lets(lets.subList(1, lets.size()), body));
        }
    }

    private static boolean isCostly(Expr expr) {
        return !Uses.asks(expr)
                && Uses.within(expr).stream()
                        .anyMatch(each -> each instanceof Expr.Fold
                                || each instanceof Expr.Call
                                || (each instanceof Expr.Apply apply
                                        && (apply.op().isMetered() || apply.op() == Op.LIST)));
    }

    /**
     * The value from last time, if the expression's variables are as they were. So a starting state that a run of
     * questions shares is worked out once, and is the same object in all of them.
     */
    private Operand remembered(Expr expr) {
        List<Operand> keys = Uses.free(expr).stream()
                .map(writer::lookup)
                .map(each -> out.local(each.type(), each.plain()))
                .toList();
        int number = out.fieldsOf(expr, n -> {
            var fields =
                    new StringBuilder("boolean has" + n + "; " + Operand.javaType(expr.type()) + " last" + n + ";");
            for (int i = 0; i < keys.size(); i++) {
                fields.append(Operand.javaType(keys.get(i).type()) + " key" + n + "_" + i + ";");
            }
            return fields.toString();
        });
        var differs = new StringBuilder("!has" + number);
        var store = new StringBuilder("has" + number + " = true;");
        for (int i = 0; i < keys.size(); i++) {
            differs.append(" || key" + number + "_" + i + " != " + keys.get(i).code());
            store.append("key" + number + "_" + i + " = " + keys.get(i).code() + ";");
        }
        out.line("if (" + differs + ") {");
        out.line("last" + number + " = " + writer.value(expr).plain() + "; " + store + " }");
        return out.local(expr.type(), "last" + number);
    }

    private String place(Place place, String values) {
        String result = out.local("Position", "null");
        lets(place.lets(), () -> {
            String turn = writer.value(place.turn()).code();
            fill(values, place.values());
            String sum = place.sum()
                    .map(each -> position.indexOf(each.variable()) + ", " + parts(each.parts()) + ", ")
                    .orElse("");
            out.line(result + " = " + (sum.isEmpty() ? "position(" : "sum(") + turn + ", " + values + ", " + sum
                    + out.site(place.turn().span()) + ");");
        });
        return result;
    }

    private void fill(String array, Map<Variable, Expr> values) {
        values.forEach((variable, value) -> out.line(array + "[" + position.indexOf(variable) + "] = "
                + writer.value(value).boxed() + ";"));
    }

    private String parts(Parts parts) {
        return parts.accept(new Parts.Visitor<>() {
            @Override
            public String listed(Parts.Listed listed) {
                return writer.boxed(listed.expressions());
            }

            @Override
            public String each(Parts.Each each) {
                return "each(" + writer.value(each.list()).boxed() + ")";
            }
        });
    }
}
