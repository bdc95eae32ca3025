package dev.umpire.rules.compile;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an expression as statements, one operation each, and returns where its value is. */
class ExpressionWriter implements Expr.Visitor<Operand> {
    final ClassWriter out;
    final LoopWriter loops;
    final SequenceWriter sequences = new SequenceWriter(this);
    final ListWriter lists = new ListWriter(this);
    private final Map<Variable, Operand> scope = new HashMap<>();

    ExpressionWriter(ClassWriter out) {
        this(out, LoopWriter::new);
    }

    ExpressionWriter(ClassWriter out, Function<ExpressionWriter, LoopWriter> loopsOf) {
        this.out = out;
        loops = loopsOf.apply(this);
    }

    /** Janino needs every local to have a value from its declaration on. */
    static String zero(ValueType type) {
        return !type.isScalar() ? "null" : type == ValueType.BOOL ? "false" : "0L";
    }

    /** Gives a variable a value for the rest of the method. */
    void define(Variable variable, Operand value) {
        scope.put(variable, value);
    }

    /** Gives each free variable of an expression its value in the method's {@code bindings}. */
    final void defineFromBindings(Expr expr) {
        for (Variable variable : Uses.free(expr)) {
            String value = Operand.unboxed("bindings.get(" + variable.id() + ")", variable.type());
            define(variable, out.local(variable.type(), value));
        }
    }

    /** Gives a variable a value while the body is written. An error in the body names a user's own variable. */
    void bind(Variable variable, Operand value, Runnable body) {
        if (variable.role() != Variable.Role.LOCAL) {
            inScope(variable, value, body);
            return;
        }
        out.line("try {");
        inScope(variable, value, body);
        String error = out.fresh();
        out.line("} catch (EvaluationError " + error + ") { throw blame(" + error + ", " + out.variable(variable) + ", "
                + value.boxed() + "); }");
    }

    final void inScope(Variable variable, Operand value, Runnable body) {
        Operand hidden = scope.put(variable, value);
        body.run();
        scope.compute(variable, (key, current) -> hidden);
    }

    /** The variables that have a value here, but for one. */
    final Set<Variable> defined(Variable except) {
        Set<Variable> defined = new HashSet<>(scope.keySet());
        defined.remove(except);
        return defined;
    }

    Operand lookup(Variable variable) {
        return Objects.requireNonNull(scope.get(variable), variable.name());
    }

    List<Operand> values(List<Expr> exprs) {
        List<Operand> values = new ArrayList<>();
        exprs.forEach(expr -> values.add(value(expr)));
        return values;
    }

    /** An array of the expressions' values. */
    String boxed(List<Expr> exprs) {
        return values(exprs).stream().map(Operand::boxed).collect(Collectors.joining(", ", "new Value[] {", "}"));
    }

    Operand value(Expr expr) {
        if (SequenceWriter.builds(expr)) {
            return sequences.build(expr);
        }
        return ListWriter.builds(expr) ? lists.build(expr) : expr.accept(this);
    }

    @Override
    public Operand constant(Expr.Constant constant) {
        return constant(constant.value(), constant.type());
    }

    private Operand constant(Value value, ValueType type) {
        if (type.isScalar()) {
            // A bool goes in a local, since Janino rejects code that a constant condition makes unreachable.
            return type == ValueType.BOOL
                    ? out.local(type, value.toString())
                    : new Operand(Operand.literal(value.number()), type);
        }
        if (type.isFlat()) {
            return type == ValueType.TEXT && value.length() == 1
                    ? Operand.character(Operand.literal(value.shared()[0]))
                    : out.local(type, out.constant(value.shared()));
        }
        List<Operand> parts = IntStream.range(0, type.isTuple() ? value.length() : 0)
                .mapToObj(i -> constant(value.at(i), type.parts().get(i)))
                .toList();
        return new Operand(out.object(value, Value.class), type, false, parts);
    }

    @Override
    public Operand ref(Expr.Ref ref) {
        return lookup(ref.variable());
    }

    @Override
    public Operand let(Expr.Let let) {
        Operand result = out.local(let.type(), zero(let.type()));
        bind(let.variable(), value(let.value()), () -> assign(result, let.body()));
        return result;
    }

    @Override
    public Operand fold(Expr.Fold fold) {
        return loops.fold(fold);
    }

    @Override
    public Operand inRange(Expr.InRange test) {
        String value = value(test.value()).code();
        return out.local(
                ValueType.BOOL,
                "Ints.inRange(" + value + ", " + loops.bounds(test.range()).arguments() + ", "
                        + out.site(test.range().span()) + ")");
    }

    @Override
    public Operand call(Expr.Call call) {
        String args = values(call.args()).stream().map(Operand::plain).collect(Collectors.joining(", "));
        return out.local(call.type(), "def" + out.def(call.def()) + "(" + args + ")");
    }

    @Override
    public Operand query(Expr.Query query) {
        return new QueryWriter(this).query(query);
    }

    @Override
    public Operand canMove(Expr.CanMove query) {
        return new QueryWriter(this).canMove(query);
    }

    @Override
    public Operand apply(Expr.Apply apply) {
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
        return eager(apply, values(args));
    }

    Operand eager(Expr.Apply apply, List<Operand> args) {
        Operand first = args.get(0);
        ValueType type = apply.type();
        if ((apply.is(Op.DIVIDE) || apply.is(Op.MODULO)) && apply.arg(1).isInt(n -> n > 0 && Long.bitCount(n) == 1)) {
            String divisor = args.get(1).code();
            return out.local(
                    type,
                    first.code()
                            + (apply.is(Op.DIVIDE)
                                    ? " >> Long.numberOfTrailingZeros(" + divisor + ")"
                                    : " & " + divisor + " - 1L"));
        }
        int site = out.site(apply.span());
        return switch (apply.op()) {
            case TUPLE -> Operand.tuple(args, type);
            case PART ->
                part(first, (int) ((Expr.Constant) apply.args().get(1)).value().number());
            case LENGTH -> out.local(type, "(long) " + first.length());
            case INDEX -> element(first, Operations.index(first, args.get(1), site));
            case EQUAL -> out.local(type, areEqual(first, args.get(1)));
            case NOT_EQUAL -> out.local(type, "!(" + areEqual(first, args.get(1)) + ")");
            case FAIL -> {
                out.line("fail(" + first.plain() + ", " + site + ");");
                yield out.local(type, zero(type));
            }
            default -> out.local(type, Operations.code(apply.op(), args, type, site));
        };
    }

    /** A condition in Java. Tuples are compared part by part, so that none need be made. */
    String areEqual(Operand a, Operand b) {
        return !a.type().isTuple()
                ? Operations.code(Op.EQUAL, List.of(a, b), ValueType.BOOL, 0)
                : IntStream.range(0, a.type().parts().size())
                        .mapToObj(i -> areEqual(part(a, i), part(b, i)))
                        .collect(Collectors.joining(" && "));
    }

    Operand part(Operand tuple, int index) {
        if (!tuple.parts().isEmpty()) {
            return tuple.parts().get(index);
        }
        ValueType type = tuple.type().parts().get(index);
        return out.local(
                type,
                Operand.isOfInts(tuple.type())
                        ? tuple.code() + ".shared()[" + index + "]"
                        : Operand.unboxed(tuple.code() + ".at(" + index + ")", type));
    }

    /** The element at an index that is known to lie within the sequence. */
    Operand element(Operand sequence, String index) {
        ValueType type = sequence.type().element();
        if (sequence.type().isNested()) {
            return out.local(type, Operand.unboxed(sequence.code() + ".at(" + index + ")", type));
        }
        String number = out.local("long", sequence.plain() + "[" + index + "]");
        return type == ValueType.TEXT ? Operand.character(number) : new Operand(number, type);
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
