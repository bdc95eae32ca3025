package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;

/** Writes a claim's questions about the game as calls of its oracle. */
final class QueryWriter {
    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final List<Variable> position;

    QueryWriter(ExpressionWriter writer) {
        this.writer = writer;
        out = writer.out;
        position = out.rules.mechanics().position();
    }

    Operand query(Expr.Query query) {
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

    private String place(Place place, String values) {
        String result = out.local("Position", "null");
        writer.loops.clauses(place.lets(), place.results(), () -> {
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
