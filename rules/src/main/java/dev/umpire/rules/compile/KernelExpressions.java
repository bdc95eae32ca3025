package dev.umpire.rules.compile;

import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.compile.SequenceView.Window;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.runtime.PackedDigits;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes expressions within one method of a kernel. It knows the ranges of ints, reads sequences through views, writes
 * small defs in line, and computes once a game what depends on constants alone. Errors carry no details, since plain
 * search reports them.
 */
final class KernelExpressions extends ExpressionWriter {
    private static final int LARGEST_INLINED = 150;

    /** Defs may call each other many times over, so all that one method inlines is bounded too. */
    private static final int MOST_INLINED = 3000;

    final IntWriter ints;
    final ViewWriter views;
    final KernelConstants constants;

    /** Whether to keep the code short, with no loop unrolled and no def in line. */
    final boolean isCompact;

    private int inlined;

    /** The conditions that are worth taking to have a value, in the interior of a row. */
    private final IdentityHashMap<Expr, Boolean> expected = new IdentityHashMap<>();

    KernelExpressions(ClassWriter out, KernelConstants constants, boolean isCompact, Optional<Interior> interior) {
        super(out, writer -> new KernelLoops((KernelExpressions) writer));
        this.constants = constants;
        this.isCompact = isCompact;
        ints = new IntWriter(out, interior);
        views = new ViewWriter(out, ints);
    }

    KernelLoops loops() {
        return (KernelLoops) loops;
    }

    @Override
    void bind(Variable variable, Operand value, Runnable body) {
        inScope(variable, value, body);
    }

    @Override
    Operand value(Expr expr) {
        if (constants.isWorthKeeping(expr)) {
            return constants.kept(expr);
        }
        Optional<Variable> key = constants.keyOf(expr);
        if (key.isPresent()) {
            return constants.kept(expr, lookup(key.get()));
        }
        return expr instanceof Expr.Apply apply
                        && apply.op() == Op.SLICE
                        && expr.type().isFlat()
                ? slice(apply)
                : super.value(expr);
    }

    /** The value of a condition that in most cells has this one. */
    Operand test(Expr condition, boolean usually) {
        expect(condition, usually);
        return value(condition);
    }

    private void expect(Expr condition, boolean truth) {
        expected.put(condition, truth);
        if (condition instanceof Expr.Let let) {
            expect(let.body(), truth);
        } else if (condition instanceof Expr.Apply apply
                && (apply.op() == Op.NOT || apply.op() == (truth ? Op.AND : Op.OR))) {
            apply.args().forEach(arg -> expect(arg, truth != (apply.op() == Op.NOT)));
        }
    }

    @Override
    public Operand constant(Expr.Constant constant) {
        Operand operand = super.constant(constant);
        if (operand.isCharacter()) {
            return ints.within(operand, Interval.of(constant.value().shared()[0]));
        }
        return constant.type().isScalar()
                ? ints.within(operand, Interval.of(constant.value().number()))
                : operand;
    }

    @Override
    public Operand let(Expr.Let let) {
        List<Operand> result = new ArrayList<>();
        bind(let.variable(), value(let.value()), () -> result.add(value(let.body())));
        return result.get(0);
    }

    @Override
    public Operand call(Expr.Call call) {
        if (!mayInline(call)) {
            out.line("this.depth = 0;");
            return super.call(call);
        }
        List<Operand> result = new ArrayList<>();
        inline(call, body -> result.add(value(body)));
        return result.get(0);
    }

    private boolean mayInline(Expr.Call call) {
        Def def = out.rules.def(call.def());
        return !isCompact
                && inlined <= MOST_INLINED
                && Uses.within(def.body()).size() <= LARGEST_INLINED
                && !Uses.defs(def.body(), out.rules).contains(def.name());
    }

    /** Hands over the body of a def while its parameters have the call's values. */
    void inline(Expr.Call call, Consumer<Expr> use) {
        Def def = out.rules.def(call.def());
        inlined += Uses.within(def.body()).size();
        Optional.ofNullable(expected.get(call)).ifPresent(truth -> expect(def.body(), truth));
        bindAll(def.parameters(), values(call.args()), () -> use.accept(def.body()));
    }

    /** Whether a list is a comprehension, perhaps behind calls, that is worked out each time that it is needed. */
    boolean isComprehension(Expr list) {
        return !constants.isWorthKeeping(list)
                && constants.keyOf(list).isEmpty()
                && (list instanceof Expr.Call call
                        ? mayInline(call)
                                && isComprehension(out.rules.def(call.def()).body())
                        : list.is(Reducer.LIST));
    }

    @Override
    public Operand fold(Expr.Fold fold) {
        if (fold.is(Reducer.ANY) || fold.is(Reducer.ALL)) {
            loops().elements.noteThatTheyMayStop(fold.clauses());
        }
        if (fold.reducer() == Reducer.SUM
                && fold.clauses().size() == 1
                && fold.clauses().get(0) instanceof Clause.For loop
                && loop.domain() instanceof Domain.Elements elements
                && !isComprehension(elements.sequence())
                && fold.element() instanceof Expr.Ref ref
                && ref.is(loop.variable())) {
            Operand list = value(elements.sequence());
            return sumOf(list).orElseGet(() -> {
                Variable held = out.temporary(list.type());
                var over = new Domain.Elements(new Expr.Ref(held, elements.span()), elements.span());
                var same = new Expr.Fold(Reducer.SUM, List.of(new Clause.For(loop.variable(), over)), ref, fold.span());
                define(held, list);
                return super.fold(same);
            });
        }
        return super.fold(fold);
    }

    @Override
    public Operand apply(Expr.Apply apply) {
        List<Expr> args = apply.args();
        if (apply.op() != Op.AND && apply.op() != Op.OR && apply.op() != Op.IF) {
            return super.apply(apply);
        }
        Operand first = value(args.get(0));
        if (ints.range(first).isSingle()) {
            boolean holds = ints.is(first, true);
            return apply.op() == Op.IF
                    ? value(args.get(holds ? 1 : 2))
                    : holds == (apply.op() == Op.AND) ? value(args.get(1)) : first;
        }
        if (apply.op() != Op.IF) {
            Operand result = out.local(ValueType.BOOL, first.code());
            out.line("if (" + (apply.op() == Op.AND ? "" : "!") + first.code() + ") {");
            out.line(result.code() + " = " + value(args.get(1)).code() + "; }");
            return result;
        }
        return choice(first, args.get(1), args.get(2));
    }

    @Override
    Operand eager(Expr.Apply apply, List<Operand> args) {
        Op op = apply.op();
        Operand first = args.get(0);
        Operand last = args.get(args.size() - 1);
        Boolean usually = expected.get(apply);
        if (usually != null && first.type() == ValueType.INT && ints.takes(op, first, last, usually)) {
            return ints.literal(usually ? 1 : 0, ValueType.BOOL);
        }
        Optional<Operand> quick = Optional.empty();
        if ((op == Op.EQUAL || op == Op.NOT_EQUAL) && isElement(first) && isElement(last)) {
            quick = views.areEqual(first, last)
                    .map(test -> out.local(ValueType.BOOL, (op == Op.EQUAL ? "(" : "!(") + test + ")"));
        }
        if (op == Op.POWER && ints.range(last).isWithin(2, 2)) {
            quick = Optional.of(eager(
                    new Expr.Apply(Op.MULTIPLY, apply.args(), apply.type(), apply.span()), List.of(first, first)));
        } else if (op == Op.DIGITS) {
            out.line("work += 4L;");
            Operand word = out.local(ValueType.INT, "PackedDigits.of(" + first.code() + ")");
            quick = Optional.of(views.operand(views.marked(PackedDigits.CODE, word), ValueType.TEXT));
        } else if (op == Op.PARSE_INT && first.isCharacter()) {
            String digit = out.local("long", first.code() + " - " + (int) '0' + "L");
            out.line("if ((" + digit + " | 9L - " + digit + ") < 0L) throw noValue();");
            quick = Optional.of(ints.of(digit, 0, 9));
        } else if (quick.isEmpty() && args.stream().allMatch(arg -> arg.type().isScalar())) {
            quick = ints.apply(op, args);
        } else if (op == Op.LENGTH) {
            quick = views.of(first).map(SequenceView::length);
        } else if (op == Op.INDEX) {
            quick = views.of(first).map(view -> views.element(view, views.place(last, view.length()), apply.type()));
        } else if ((op == Op.CELLS || op == Op.SIDES)
                && views.existing(first).orElse(null) instanceof PackedGrid grid) {
            List<Operand> shaped = new ArrayList<>(args);
            shaped.set(0, grid.sameShape());
            return super.eager(apply, shaped);
        }
        return quick.orElseGet(() -> ints.checked(op, args, super.eager(apply, args)));
    }

    private static boolean isElement(Operand operand) {
        return operand.isCharacter() || operand.type() == ValueType.INT;
    }

    private Operand slice(Expr.Apply slice) {
        List<Operand> args = values(slice.args());
        return views.operand(views.slice(views.of(args.get(0)).orElseThrow(), args.get(1), args.get(2)), slice.type());
    }

    private Optional<Operand> sumOf(Operand list) {
        if (views.existing(list).orElse(null) instanceof Window window) {
            String ends = ints.asInt(window.start()) + ", " + ints.asInt(window.end());
            return constants
                    .prefixSums(window.array())
                    .map(sums -> ints.of(sums + ".between(" + ends + ")", views.totals(window.array())));
        }
        return Optional.empty();
    }

    private Operand choice(Operand condition, Expr yes, Expr no) {
        boolean isCharacter = isCharacter(yes) && isCharacter(no);
        Operand result =
                isCharacter ? Operand.character(out.local("long", "0L")) : out.local(yes.type(), zero(yes.type()));
        out.line("if (" + condition.code() + ") {");
        Operand one = value(yes);
        out.line(result.code() + " = " + (isCharacter ? one.code() : one.plain()) + "; } else {");
        Operand other = value(no);
        out.line(result.code() + " = " + (isCharacter ? other.code() : other.plain()) + "; }");
        return yes.type().isScalar() ? ints.within(result, ints.range(one).union(ints.range(other))) : result;
    }

    private static boolean isCharacter(Expr expr) {
        return expr instanceof Expr.Constant constant
                && constant.type() == ValueType.TEXT
                && constant.value().length() == 1;
    }

    private void bindAll(List<Variable> variables, List<Operand> values, Runnable body) {
        if (variables.isEmpty()) {
            body.run();
        } else {
            bind(
                    variables.get(0),
                    values.get(0),
                    () -> bindAll(variables.subList(1, variables.size()), values.subList(1, values.size()), body));
        }
    }
}
