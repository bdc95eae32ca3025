package dev.umpire.rules.compile;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes an expression as statements, one operation each, and returns where its value is. */
final class ExpressionWriter {
    final ClassWriter out;
    final LoopWriter loops = new LoopWriter(this);
    final SequenceWriter sequences = new SequenceWriter(this);
    private final Map<Variable, Operand> scope = new HashMap<>();

    ExpressionWriter(ClassWriter out) {
        this.out = out;
    }

    /** Janino needs every local to have a value from its declaration on. */
    static String zero(ValueType type) {
        return type.isSequence() ? "null" : type == ValueType.BOOL ? "false" : "0L";
    }

    /** Gives a variable a value for the rest of the method. */
    void define(Variable variable, Operand value) {
        scope.put(variable, value);
    }

    /** Gives a variable a value while the body is written. An error in the body names a user's own variable. */
    void bind(Variable variable, Operand value, Runnable body) {
        Operand hidden = scope.put(variable, value);
        if (variable.role() == Variable.Role.LOCAL) {
            out.line("try {");
            body.run();
            String error = out.fresh();
            out.line("} catch (EvaluationError " + error + ") { throw blame(" + error + ", " + out.variable(variable)
                    + ", " + value.boxed() + "); }");
        } else {
            body.run();
        }
        scope.compute(variable, (key, current) -> hidden);
    }

    Operand lookup(Variable variable) {
        return Objects.requireNonNull(scope.get(variable), variable.name());
    }

    List<Operand> values(List<Expr> exprs) {
        List<Operand> values = new ArrayList<>();
        exprs.forEach(expr -> values.add(value(expr)));
        return values;
    }

    Operand value(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant(constant.value());
        } else if (expr instanceof Expr.Ref ref) {
            return lookup(ref.variable());
        } else if (SequenceWriter.builds(expr)) {
            return sequences.build(expr);
        } else if (expr instanceof Expr.Apply apply) {
            return apply(apply);
        } else if (expr instanceof Expr.Let let) {
            Operand result = out.local(let.type(), zero(let.type()));
            bind(let.variable(), value(let.value()), () -> assign(result, let.body()));
            return result;
        } else if (expr instanceof Expr.Fold fold) {
            return loops.fold(fold);
        } else if (expr instanceof Expr.InRange test) {
            String value = value(test.value()).code();
            return out.local(
                    ValueType.BOOL,
                    "Ints.inRange(" + value + ", " + loops.bounds(test.range()).arguments() + ", "
                            + out.site(test.range().span()) + ")");
        } else if (expr instanceof Expr.Call call) {
            String args = values(call.args()).stream().map(Operand::plain).collect(Collectors.joining(", "));
            return out.local(call.type(), "def" + out.def(call.def()) + "(" + args + ")");
        }
        return new QueryWriter(this).value(expr);
    }

    private Operand constant(Value value) {
        if (!ValueType.of(value).isSequence()) {
            // A bool goes in a local, since Janino rejects code that a constant condition makes unreachable.
            return ValueType.of(value) == ValueType.BOOL
                    ? out.local(ValueType.BOOL, value.toString())
                    : new Operand(Operand.literal(value.number()), ValueType.of(value));
        }
        return ValueType.of(value) == ValueType.TEXT && value.shared().length == 1
                ? new Operand(Operand.literal(value.shared()[0]), ValueType.TEXT, true)
                : out.local(ValueType.of(value), out.constant(value.shared()));
    }

    private Operand apply(Expr.Apply apply) {
        List<Expr> args = apply.args();
        if (apply.op() == Op.AND || apply.op() == Op.OR) {
            Operand result = out.local(ValueType.BOOL, value(args.get(0)).code());
            out.line("if (" + (apply.op() == Op.AND ? "" : "!") + result.code() + ") {");
            assign(result, args.get(1));
            out.line("}");
            return result;
        }
        if (apply.op() == Op.IF) {
            Operand result = out.local(apply.type(), zero(apply.type()));
            choose(apply, branch -> assign(result, branch));
            return result;
        }
        if (isCoprimeTest(apply)) {
            List<Operand> pair = values(((Expr.Apply) args.get(0)).args());
            return out.local(
                    ValueType.BOOL,
                    (apply.op() == Op.EQUAL ? "" : "!") + "Ints.areCoprime("
                            + pair.get(0).code() + ", " + pair.get(1).code() + ", "
                            + out.site(args.get(0).span()) + ")");
        }
        List<Operand> operands = values(args);
        String code = Operations.code(apply.op(), operands, out.site(apply.span()));
        return apply.op() == Op.INDEX && apply.type() == ValueType.TEXT
                ? new Operand(out.local("long", code), ValueType.TEXT, true)
                : out.local(apply.type(), code);
    }

    /** Whether this is {@code gcd(a, b) == 1} or its negation, which often needs no gcd. */
    private static boolean isCoprimeTest(Expr.Apply apply) {
        return (apply.op() == Op.EQUAL || apply.op() == Op.NOT_EQUAL)
                && apply.args().get(0) instanceof Expr.Apply left
                && left.op() == Op.GCD
                && apply.args().get(1) instanceof Expr.Constant right
                && right.value().number() == 1;
    }

    /** Writes both branches of a conditional. */
    void choose(Expr.Apply conditional, Consumer<Expr> branch) {
        out.line("if (" + value(conditional.args().get(0)).code() + ") {");
        branch.accept(conditional.args().get(1));
        out.line("} else {");
        branch.accept(conditional.args().get(2));
        out.line("}");
    }

    private void assign(Operand target, Expr expr) {
        out.line(target.code() + " = " + value(expr).plain() + ";");
    }
}
