package dev.umpire.rules.compile;

import dev.umpire.rules.compile.SequenceView.Packed;
import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.runtime.Lanes;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Works out a loop's conditions for all its passes at once, where they test the bits of a mask or the elements of a packed
 * sequence. The loop then jumps over the passes that are sure to be rejected, each of which would have been a branch that
 * is hard to predict. A pass that might be an error is not jumped over.
 */
final class LivePasses {
    private static final WordCode BIT = WordCode.ofInts(0, 2);

    /** What an expression comes to over the passes. Evaluating it cannot fail, except in the lanes that are {@link #unsure}. */
    private sealed interface Spread {}

    /** A scalar whose code gives the first pass's value, and whose range covers all passes. */
    private record Scalar(Operand first, Change change) implements Spread {}

    private record Tuple(List<Spread> parts) implements Spread {}

    /** A packed sequence that is the same in all passes. */
    private record Row(Packed view) implements Spread {}

    /** An element for each pass, in {@link Lanes}. If it is scaled, all that is known is whether it is 0. */
    private record Elements(String lanes, WordCode code, boolean isScaled) implements Spread {}

    private enum Change {
        NONE,
        UP_BY_ONE,
        OTHER
    }

    private final KernelExpressions writer;
    private final ClassWriter out;
    private final Map<Variable, Spread> bound = new HashMap<>();
    private final StringJoiner accepted = new StringJoiner(" & ");
    private final StringJoiner unsure = new StringJoiner(" | ");
    private int bits;

    private LivePasses(KernelExpressions writer) {
        this.writer = writer;
        out = writer.out;
    }

    /**
     * A statement that moves a loop's counter, {@code #}, on to the next pass that the clauses may accept; or nothing.
     *
     * @param first the parts of the loop's variable in its first pass, of which the last counts up by one
     */
    static String jump(
            KernelExpressions writer,
            Variable variable,
            List<Operand> first,
            Operand passes,
            List<? extends Clause> rest) {
        var live = new LivePasses(writer);
        List<Spread> parts = new ArrayList<>();
        first.forEach(part ->
                parts.add(new Scalar(part, parts.size() + 1 == first.size() ? Change.UP_BY_ONE : Change.NONE)));
        live.bound.put(variable, parts.size() == 1 ? parts.get(0) : new Tuple(parts));
        for (Clause clause : rest) {
            if (!(clause instanceof Clause.If test
                    ? live.narrows(test.condition(), true)
                    : clause instanceof Clause.Let let && live.binds(let.variable(), let.value()))) {
                break;
            }
        }
        return live.accepted.length() == 0 ? "" : live.jump(passes);
    }

    private String jump(Operand passes) {
        String ones = Operand.literal(Lanes.ones(bits));
        String live = out.local(
                "long",
                passes.code() + " > " + WordCode.ROOM / bits + "L ? -1L : (" + accepted + " | " + unsure + ") & "
                        + ones);
        return "# += Long.numberOfTrailingZeros(" + live + " >>> # * " + bits + ") / " + bits + "; if (# >= (int) "
                + passes.code() + ") break;";
    }

    private boolean binds(Variable variable, Expr value) {
        Optional<Spread> spread = spread(value);
        spread.ifPresent(each -> bound.put(variable, each));
        return spread.isPresent();
    }

    /** Keeps the passes in which a condition has this value, and says whether it is known not to fail in the others. */
    private boolean narrows(Expr condition, boolean truth) {
        if (condition instanceof Expr.Let let) {
            return binds(let.variable(), let.value()) && narrows(let.body(), truth);
        }
        if (condition.is(Op.NOT)) {
            return narrows(condition.arg(0), !truth);
        }
        if (condition.is(truth ? Op.AND : Op.OR)) {
            return narrows(condition.arg(0), truth) && narrows(condition.arg(1), truth);
        }
        if (!(condition instanceof Expr.Apply apply) || !apply.op().isComparison()) {
            return false;
        }
        Spread left = spread(apply.arg(0)).orElse(null);
        Spread right = spread(apply.arg(1)).orElse(null);
        if (!(left instanceof Elements elements)) {
            return left instanceof Scalar && right instanceof Scalar;
        }
        boolean isAboveLeast =
                apply.op() == Op.GREATER && apply.arg(1).is(elements.code().least());
        Optional<String> other = right == null ? Optional.empty() : lanesLike(elements, right);
        if (other.isEmpty() || !(apply.op() == Op.EQUAL || apply.op() == Op.NOT_EQUAL || isAboveLeast)) {
            return false;
        }
        accepted.add(((apply.op() == Op.EQUAL) == truth ? "~" : "") + "Lanes.nonZero(" + elements.lanes() + " ^ "
                + other.get() + ", " + bits + ")");
        return true;
    }

    private Optional<String> lanesLike(Elements elements, Spread other) {
        if (other instanceof Scalar scalar && writer.ints.range(scalar.first()).isSingle()) {
            long code = elements.code().find(writer.ints.range(scalar.first()).low());
            return code == 0 || (code > 0 && !elements.isScaled())
                    ? Optional.of(Operand.literal(code * Lanes.ones(bits)))
                    : Optional.empty();
        }
        return other instanceof Elements same
                        && same.code() == elements.code()
                        && !same.isScaled()
                        && !elements.isScaled()
                ? Optional.of(same.lanes())
                : Optional.empty();
    }

    private Optional<Spread> spread(Expr expr) {
        if (expr instanceof Expr.Ref ref && bound.containsKey(ref.variable())) {
            return Optional.of(bound.get(ref.variable()));
        }
        if (expr instanceof Expr.Ref || expr instanceof Expr.Constant) {
            Operand value = writer.value(expr);
            return writer.views.existing(value).orElse(null) instanceof Packed packed
                    ? Optional.of(new Row(packed))
                    : value.type().isScalar() || value.isCharacter()
                            ? Optional.of(new Scalar(value, Change.NONE))
                            : Optional.empty();
        }
        if (expr.is(Op.PART) && spread(expr.arg(0)).orElse(null) instanceof Tuple tuple) {
            return Optional.of(tuple.parts()
                    .get((int) ((Expr.Constant) expr.arg(1)).value().number()));
        }
        if (expr.is(Op.INDEX)) {
            return element(expr.arg(0), expr.arg(1));
        }
        return bit(expr).or(() -> expr instanceof Expr.Apply apply ? arithmetic(apply) : Optional.empty());
    }

    private Optional<Spread> element(Expr sequence, Expr index) {
        if (sequence instanceof Expr.Ref ref
                && !bound.containsKey(ref.variable())
                && writer.views.existing(writer.ref(ref)).orElse(null) instanceof PackedGrid grid) {
            return scalar(index, Change.NONE).map(row -> {
                unsure.add("(" + row.code() + " >= 0L && " + row.code() + " < "
                        + grid.length().code() + " ? 0L : -1L)");
                Operand word = out.local(
                        ValueType.INT,
                        grid.word().code() + " >>> " + row.code() + " * "
                                + grid.width().code() + " * " + grid.code().bits());
                return new Row(new Packed(grid.code(), word, grid.width()));
            });
        }
        return spread(sequence).orElse(null) instanceof Row row
                ? lanes(
                        row.view().word(),
                        row.view().length().code(),
                        index,
                        row.view().code(),
                        false)
                : Optional.empty();
    }

    /** Reads {@code mask >> i & 1}, {@code (mask >> i) % 2}, {@code mask & 1 << i} and {@code mask & 2**i}. */
    private Optional<Spread> bit(Expr expr) {
        boolean takesLowest = (expr.is(Op.BIT_AND) && expr.arg(1).is(1))
                || (expr.is(Op.MODULO) && expr.arg(1).is(2));
        if (takesLowest && expr.arg(0).is(Op.SHIFT_RIGHT)) {
            return bit(expr.arg(0).arg(0), expr.arg(0).arg(1), false);
        }
        for (int side = 0; side < 2 && expr.is(Op.BIT_AND); side++) {
            Expr power = expr.arg(side);
            if ((power.is(Op.SHIFT_LEFT) && power.arg(0).is(1))
                    || (power.is(Op.POWER) && power.arg(0).is(2))) {
                return bit(expr.arg(1 - side), power.arg(1), true);
            }
        }
        return Optional.empty();
    }

    private Optional<Spread> bit(Expr mask, Expr index, boolean isScaled) {
        return scalar(mask, Change.NONE).flatMap(word -> lanes(word, "63L", index, BIT, isScaled));
    }

    private Optional<Spread> lanes(Operand word, String length, Expr index, WordCode code, boolean isScaled) {
        return scalar(index, Change.UP_BY_ONE)
                .filter(first -> bits == 0 || bits == code.bits())
                .map(first -> {
                    bits = code.bits();
                    unsure.add("Lanes.outside(" + first.code() + ", " + length + ", " + bits + ")");
                    return new Elements(
                            out.local("long", "Lanes.from(" + word.code() + ", " + first.code() + ", " + bits + ")"),
                            code,
                            isScaled);
                });
    }

    private Optional<Operand> scalar(Expr expr, Change change) {
        return spread(expr).orElse(null) instanceof Scalar scalar && scalar.change() == change
                ? Optional.of(scalar.first())
                : Optional.empty();
    }

    private Optional<Spread> arithmetic(Expr.Apply apply) {
        List<Operand> args = new ArrayList<>();
        Change change = Change.NONE;
        for (Expr arg : apply.args()) {
            if (arg.type() != ValueType.INT || !(spread(arg).orElse(null) instanceof Scalar scalar)) {
                return Optional.empty();
            }
            boolean isAdded = apply.op() == Op.ADD || (apply.op() == Op.SUBTRACT && args.isEmpty());
            if (scalar.change() != Change.NONE) {
                change = change == Change.NONE && isAdded ? scalar.change() : Change.OTHER;
            }
            args.add(scalar.first());
        }
        Change whole = change;
        return args.isEmpty()
                ? Optional.empty()
                : writer.ints.apply(apply.op(), args).map(first -> new Scalar(first, whole));
    }
}
