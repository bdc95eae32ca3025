package dev.umpire.rules.compile;

import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.runtime.Grids;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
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
import java.util.stream.LongStream;

/**
 * Writes a kernel's clauses. Short loops are unrolled, and a condition that is settled leaves no test. Steps go into
 * the method's local {@code work}, so that an innermost loop calls nothing.
 */
final class KernelLoops extends LoopWriter {
    /** How many copies of a body unrolling may make, over all the loops around it. */
    private static final int MOST_COPIES = 12;

    private static final int LONGEST_UNROLLED_RANGE = 4;

    /** A range, evaluated: its k-th value is {@code low + k * step}, and lies in {@code values}. */
    record Stretch(Operand low, Operand step, Operand count, Interval values) {}

    /** As {@link LivePasses#jump}. */
    private interface Jumps {
        String from(List<Operand> first, Operand passes);
    }

    private final KernelExpressions writer;
    private int copies = 1;

    /** Whether loops seldom stop early, so that their steps can be counted before they start. */
    boolean runsToTheEnd;

    /** Whether a loop may be written a second time, for an {@link Interior}. */
    boolean mayHaveInterior;

    /** The variables of loops that need their whole lists first, lest they stop short of an error in one. */
    private final Set<Variable> mayStop = new HashSet<>();

    private int nesting;
    private int doubts;
    private boolean hasWrittenLoop;

    KernelLoops(KernelExpressions writer) {
        super(writer);
        this.writer = writer;
    }

    @Override
    void clauses(List<? extends Clause> clauses, List<Expr> results, Runnable body) {
        List<? extends Clause> rest = clauses.isEmpty() ? clauses : clauses.subList(1, clauses.size());
        Runnable inner = () -> clauses(rest, results, body);
        if (!clauses.isEmpty() && clauses.get(0) instanceof Clause.If test) {
            when(writer.test(test.condition(), true), inner);
        } else if (!clauses.isEmpty() && clauses.get(0) instanceof Clause.For loop && isWrittenHere(loop.domain())) {
            Consumer<Operand> pass = value -> writer.bind(loop.variable(), value, inner);
            if (loop.domain() instanceof Domain.Elements elements
                    && elements.sequence() instanceof Expr.Apply apply
                    && apply.op() == Op.DIVISORS
                    && listsMoves(loop)) {
                String divisors = "divisorsInAnyOrder("
                        + writer.value(apply.args().get(0)).code() + ")";
                eachElement(writer.out.local(ValueType.LIST, divisors), steps(rest, results), pass);
            } else if (loop.domain() instanceof Domain.Elements elements
                    && !mayStop.contains(loop.variable())
                    && writer.isComprehension(elements.sequence())) {
                eachUnlisted(elements.sequence(), steps(rest, results), pass);
            } else if (loop.domain() instanceof Domain.Range range && suitsInterior(range, rest, results)) {
                eachTwice(stretch(range), steps(rest, results), pass);
            } else {
                each(
                        loop.domain(),
                        steps(rest, results),
                        pass,
                        (first, passes) -> LivePasses.jump(writer, loop.variable(), first, passes, rest));
            }
        } else if (!clauses.isEmpty() && clauses.get(0) instanceof Clause.For) {
            inDoubt(() -> super.clauses(clauses, results, body)).run();
        } else {
            super.clauses(clauses, results, body);
        }
    }

    void noteThatTheyMayStop(List<Clause> clauses) {
        clauses.forEach(clause -> Uses.boundBy(clause).ifPresent(mayStop::add));
    }

    /** Whether the code that is being written runs whenever the clauses around it do. */
    boolean isCertain() {
        return doubts == 0;
    }

    private Runnable inDoubt(Runnable body) {
        return () -> {
            doubts++;
            body.run();
            doubts--;
        };
    }

    static int steps(List<? extends Clause> clauses, List<Expr> results) {
        return Operations.steps(Uses.within(clauses, results));
    }

    boolean hasWrittenLoop() {
        return hasWrittenLoop;
    }

    void when(Operand condition, Runnable body) {
        if (!writer.ints.is(condition, false)) {
            writer.out.line("if (" + condition.code() + ") {");
            (writer.ints.is(condition, true) ? body : inDoubt(body)).run();
            writer.out.line("}");
        }
    }

    Stretch stretch(Domain.Range range) {
        IntWriter ints = writer.ints;
        Operand low = writer.value(range.low());
        Operand high = range.high().map(writer::value).orElseGet(() -> ints.literal(Long.MAX_VALUE));
        Operand step = writer.value(range.step());
        var values = new Interval(
                ints.range(low).low(),
                Math.max(ints.range(low).low(), ints.range(high).high()));
        Optional<Operand> count = Optional.of(step)
                .filter(each -> ints.range(each).isWithin(1, 1))
                .flatMap(one -> ints.apply(Op.SUBTRACT, List.of(high, low)))
                .flatMap(gap -> ints.apply(Op.ADD, List.of(gap, step)))
                .flatMap(all -> ints.apply(Op.MAX, List.of(all, ints.literal(0))));
        return new Stretch(
                low,
                step,
                count.orElseGet(() -> ints.of(
                        "Ints.count(" + low.code() + ", " + high.code() + ", " + step.code() + ", 0)",
                        0,
                        Long.MAX_VALUE)),
                values);
    }

    /** The k-th value, for a k below the count. */
    Operand at(Stretch stretch, String k) {
        return writer.ints.of(
                stretch.low().code() + " + " + k + " * " + stretch.step().code(), stretch.values());
    }

    /** A loop whose body is given its counter, a Java int, and may move it on. */
    void counted(Operand count, int steps, Consumer<String> body) {
        counted(count, steps, runsToTheEnd, body);
    }

    /** If it is paid ahead, every pass is charged for, even one that the body skips. */
    void counted(Operand count, int steps, boolean isPaidAhead, Consumer<String> body) {
        ClassWriter out = writer.out;
        boolean isShort = writer.ints.range(count).high() <= Short.MAX_VALUE;
        String passes = out.local("int", (isShort ? "(int) (" : "passes(") + count.code() + ")");
        String k = out.fresh();
        out.line(nesting > 0 ? "if (work > 65536L) { budget.spend(work); work = 0L; }" : "");
        out.line(isPaidAhead ? "work += " + steps + "L * " + passes + ";" : "");
        out.line("for (int " + k + " = 0; " + k + " < " + passes + "; " + k + "++) {"
                + (isPaidAhead ? "" : " work += " + steps + "L;"));
        hasWrittenLoop = true;
        nesting++;
        inDoubt(() -> body.accept(k)).run();
        nesting--;
        out.line("}");
    }

    void each(Stretch stretch, int steps, Consumer<Operand> body) {
        each(stretch, steps, body, (first, passes) -> "");
    }

    private void each(Stretch stretch, int steps, Consumer<Operand> body, Jumps jumps) {
        Interval count = writer.ints.range(stretch.count());
        Interval low = writer.ints.range(stretch.low());
        if (count.isSingle() && low.isSingle() && count.low() <= LONGEST_UNROLLED_RANGE && mayUnroll(count.low())) {
            unroll(literals(LongStream.range(0, count.low()).map(k -> low.low() + k)), steps, body);
        } else {
            String jump = writer.ints.range(stretch.step()).isWithin(1, 1)
                    ? jumps.from(List.of(at(stretch, "0L")), stretch.count())
                    : "";
            counted(stretch.count(), steps, k -> {
                writer.out.line(jump.replace("#", k));
                body.accept(at(stretch, k));
            });
        }
    }

    /** With a condition, a pass costs mostly its branch. A range with fixed ends is more likely to be unrolled. */
    private boolean suitsInterior(Domain.Range range, List<? extends Clause> rest, List<Expr> results) {
        return mayHaveInterior
                && mayUnroll(2)
                && writer.ints.interior.isEmpty()
                && range.step().is(1)
                && !Uses.free(List.of(), range.parts()).isEmpty()
                && rest.stream().allMatch(Clause.Let.class::isInstance)
                && Uses.within(rest, results).stream().noneMatch(Expr.Fold.class::isInstance);
    }

    /** Writes a loop that takes its indices to be within bounds, for when they are at both its ends, and else one that tests them. */
    private void eachTwice(Stretch stretch, int steps, Consumer<Operand> body) {
        if (!stretch.values().isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE)
                || writer.ints.range(stretch.count()).high() <= LONGEST_UNROLLED_RANGE) {
            each(stretch, steps, body);
            return;
        }
        ClassWriter out = writer.out;
        var inside = new Interior(out.fresh(), false);
        String first = stretch.low().code();
        String last = out.local("long", first + " + " + stretch.count().code() + " - 1L");
        StringBuilder test = out.gap();
        copies *= 2;
        writer.ints.interior = Optional.of(inside);
        counted(stretch.count(), steps, k -> {
            out.line("long " + inside.runner + " = (long) ((int) " + first + " + " + k + ");");
            body.accept(writer.ints.named(new Operand(inside.runner, ValueType.INT), inside.runner, stretch.values()));
        });
        writer.ints.interior = Optional.empty();
        if (!inside.grantsNothing()) {
            test.append("if (" + inside.covers(first, last) + ") {");
            out.line("} else {");
            each(stretch, steps, body);
            out.line("}");
        }
        copies /= 2;
    }

    /** The order of such a loop changes no value. */
    private boolean listsMoves(Clause.For loop) {
        return writer.out.rules.mechanics().moves().stream()
                .flatMap(move -> move.clauses().stream())
                .anyMatch(clause -> clause == loop);
    }

    private static boolean isWrittenHere(Domain domain) {
        return domain instanceof Domain.Range || domain instanceof Domain.Elements;
    }

    private void each(Domain domain, int steps, Consumer<Operand> body, Jumps jumps) {
        if (domain instanceof Domain.Range range) {
            each(stretch(range), steps, body, jumps);
            return;
        }
        Expr sequence = ((Domain.Elements) domain).sequence();
        if (sequence instanceof Expr.Apply list
                && list.op() == Op.LIST
                && mayUnroll(list.args().size())) {
            unroll(writer.values(list.args()), steps, body);
        } else if (sequence instanceof Expr.Constant list
                && mayUnroll(list.value().length())) {
            List<Expr> elements = list.value().elements().stream()
                    .<Expr>map(each -> new Expr.Constant(each, domain.elementType(), domain.span()))
                    .toList();
            unroll(writer.values(elements), steps, body);
        } else if (sequence instanceof Expr.Apply cells
                && cells.op() == Op.CELLS
                && cells.args().get(0) instanceof Expr.Ref ref
                && writer.views.existing(writer.ref(ref)).orElse(null) instanceof PackedGrid grid) {
            counted(grid.length(), 1, i -> eachInRow(counter(i, grid.length()), grid.width(), steps, body, jumps));
        } else if (sequence.is(Op.SIDES) && mayUnroll(Grids.SIDES.size())) {
            eachSide(writer.values(((Expr.Apply) sequence).args()), steps, body);
        } else {
            eachElement(writer.value(sequence), steps, body);
        }
    }

    /** Goes through a comprehension as it yields its elements, and makes no list. */
    private void eachUnlisted(Expr list, int steps, Consumer<Operand> body) {
        if (list instanceof Expr.Fold fold) {
            clauses(fold.clauses(), List.of(fold.element()), () -> {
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
        unroll(sides, steps, side -> {
            String i = side.parts().get(0).code();
            String j = side.parts().get(1).code();
            String height =
                    packed == null ? grid + ".length()" : packed.length().code();
            String width = packed == null
                    ? grid + ".at((int) " + i + ").length()"
                    : packed.width().code();
            when(
                    writer.out.local(
                            ValueType.BOOL,
                            "(" + i + " | " + j + ") >= 0L && " + i + " < " + height + " && " + j + " < " + width),
                    () -> body.accept(side));
        });
    }

    private void eachInRow(Operand row, Operand width, int steps, Consumer<Operand> body, Jumps jumps) {
        String jump = jumps.from(List.of(row, counter("0", width)), width);
        counted(width, steps, j -> {
            writer.out.line(jump.replace("#", j));
            body.accept(Operand.tuple(List.of(row, counter(j, width)), ValueType.PAIR));
        });
    }

    private void eachElement(Operand sequence, int steps, Consumer<Operand> body) {
        Optional<SequenceView> view = writer.views.of(sequence);
        if (view.isEmpty()) {
            inDoubt(() -> overElements(sequence, steps, (i, element) -> body.accept(element)))
                    .run();
            return;
        }
        Operand length = view.get().length();
        counted(
                length,
                steps,
                k -> body.accept(writer.views.element(
                        view.get(), counter(k, length), sequence.type().element())));
    }

    private Operand counter(String k, Operand count) {
        return writer.ints.of(
                "(long) " + k, 0, Math.max(0, writer.ints.range(count).high() - 1));
    }

    private List<Operand> literals(LongStream values) {
        return values.mapToObj(writer.ints::literal).toList();
    }

    private boolean mayUnroll(long count) {
        return !writer.isCompact && count * copies <= MOST_COPIES;
    }

    private void unroll(List<Operand> values, int steps, Consumer<Operand> body) {
        int outer = copies;
        copies *= Math.max(1, values.size());
        writer.out.line("work += " + (steps * values.size() + 1) / 2 + "L;");
        for (Operand value : values) {
            writer.out.line("{");
            body.accept(value);
            writer.out.line("}");
        }
        copies = outer;
    }
}
