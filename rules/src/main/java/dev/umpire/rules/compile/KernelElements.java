package dev.umpire.rules.compile;

import dev.umpire.rules.compile.KernelLoops.Jumps;
import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.runtime.Grids;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Writes a kernel's loops over the elements of a sequence, without making the sequence where that can be helped. */
final class KernelElements {
    private final KernelExpressions writer;
    private final KernelLoops loops;

    /** The variables of loops that need their whole lists first, lest they stop short of an error in one. */
    private final Set<Variable> mayStop = new HashSet<>();

    KernelElements(KernelExpressions writer, KernelLoops loops) {
        this.writer = writer;
        this.loops = loops;
    }

    void noteThatTheyMayStop(List<Clause> clauses) {
        clauses.forEach(clause -> Uses.boundBy(clause).ifPresent(mayStop::add));
    }

    void each(Clause.For loop, Expr sequence, int steps, Consumer<Operand> body, Jumps jumps) {
        if (sequence.is(Op.DIVISORS) && listsMoves(loop)) {
            String divisors =
                    "divisorsInAnyOrder(" + writer.value(sequence.arg(0)).code() + ")";
            eachElement(writer.out.local(ValueType.LIST, divisors), steps, body);
        } else if (!mayStop.contains(loop.variable()) && writer.isComprehension(sequence)) {
            eachUnlisted(sequence, steps, body);
        } else if (sequence instanceof Expr.Apply list
                && list.is(Op.LIST)
                && loops.mayUnroll(list.args().size())) {
            loops.unroll(writer.values(list.args()), steps, body);
        } else if (sequence instanceof Expr.Constant list
                && loops.mayUnroll(list.value().length())) {
            List<Expr> elements = list.value().elements().stream()
                    .<Expr>map(each -> new Expr.Constant(each, loop.domain().elementType(), list.span()))
                    .toList();
            loops.unroll(writer.values(elements), steps, body);
        } else if (sequence.is(Op.CELLS)
                && sequence.arg(0) instanceof Expr.Ref ref
                && writer.views.existing(writer.ref(ref)).orElse(null) instanceof PackedGrid grid) {
            loops.counted(
                    grid.length(), 1, i -> eachInRow(counter(i, grid.length()), grid.width(), steps, body, jumps));
        } else if (sequence instanceof Expr.Apply sides && sides.is(Op.SIDES) && loops.mayUnroll(Grids.SIDES.size())) {
            eachSide(writer.values(sides.args()), steps, body);
        } else {
            eachElement(writer.value(sequence), steps, body);
        }
    }

    /** The order of such a loop changes no value. */
    private boolean listsMoves(Clause.For loop) {
        return writer.out.rules.mechanics().moves().stream()
                .flatMap(move -> move.clauses().stream())
                .anyMatch(clause -> clause == loop);
    }

    /** Goes through a comprehension as it yields its elements, and makes no list. */
    private void eachUnlisted(Expr list, int steps, Consumer<Operand> body) {
        if (list instanceof Expr.Fold fold) {
            loops.clauses(fold.clauses(), List.of(fold.element()), () -> {
                writer.out.line("work += " + steps + "L;");
                body.accept(writer.value(fold.element()));
            });
        } else {
            writer.inline((Expr.Call) list, inner -> eachUnlisted(inner, steps, body));
        }
    }

    /** The arguments are a grid, a row and a column. */
    private void eachSide(List<Operand> args, int steps, Consumer<Operand> body) {
        String grid = args.get(0).code();
        PackedGrid packed = writer.views.existing(args.get(0)).orElse(null) instanceof PackedGrid view ? view : null;
        List<Operand> sides = Grids.SIDES.stream()
                .map(side -> Operand.tuple(
                        List.of(
                                writer.out.local(ValueType.INT, args.get(1).code() + " + " + Operand.literal(side[0])),
                                writer.out.local(ValueType.INT, args.get(2).code() + " + " + Operand.literal(side[1]))),
                        ValueType.PAIR))
                .toList();
        loops.unroll(sides, steps, side -> {
            String i = side.parts().get(0).code();
            String j = side.parts().get(1).code();
            String height =
                    packed == null ? grid + ".length()" : packed.length().code();
            String width = packed == null
                    ? grid + ".at((int) " + i + ").length()"
                    : packed.width().code();
            loops.when(
                    writer.out.local(
                            ValueType.BOOL,
                            "(" + i + " | " + j + ") >= 0L && " + i + " < " + height + " && " + j + " < " + width),
                    () -> body.accept(side));
        });
    }

    private void eachInRow(Operand row, Operand width, int steps, Consumer<Operand> body, Jumps jumps) {
        String jump = jumps.from(List.of(row, counter("0", width)), width);
        loops.counted(width, steps, j -> {
            writer.out.line(jump.replace("#", j));
            body.accept(Operand.tuple(List.of(row, counter(j, width)), ValueType.PAIR));
        });
    }

    private void eachElement(Operand sequence, int steps, Consumer<Operand> body) {
        Optional<SequenceView> view = writer.views.of(sequence);
        if (view.isEmpty()) {
            loops.inDoubt(() -> loops.overElements(sequence, steps, (i, element) -> body.accept(element)))
                    .run();
            return;
        }
        Operand length = view.get().length();
        loops.counted(
                length,
                steps,
                k -> body.accept(writer.views.element(
                        view.get(), counter(k, length), sequence.type().element())));
    }

    private Operand counter(String k, Operand count) {
        return writer.ints.of(
                "(long) " + k, 0, Math.max(0, writer.ints.range(count).high() - 1));
    }
}
