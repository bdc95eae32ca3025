package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.Optional;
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
    interface Jumps {
        String from(List<Operand> first, Operand passes);
    }

    final KernelElements elements;
    private final KernelExpressions writer;
    private int copies = 1;

    /** Whether loops seldom stop early, so that their steps can be counted before they start. */
    boolean runsToTheEnd;

    /** Whether a loop may be written a second time, for an {@link Interior}. */
    boolean mayHaveInterior;

    private int nesting;
    private int doubts;
    private boolean hasWrittenLoop;

    KernelLoops(KernelExpressions writer) {
        super(writer);
        this.writer = writer;
        elements = new KernelElements(writer, this);
    }

    @Override
    void clauses(List<? extends Clause> clauses, List<Expr> results, Runnable body) {
        Clause first = clauses.isEmpty() ? null : clauses.get(0);
        List<? extends Clause> rest = clauses.isEmpty() ? clauses : clauses.subList(1, clauses.size());
        Runnable inner = () -> clauses(rest, results, body);
        if (first instanceof Clause.If test) {
            when(writer.test(test.condition(), true), inner);
        } else if (first instanceof Clause.For loop) {
            Consumer<Operand> pass = value -> writer.bind(loop.variable(), value, inner);
            Jumps jumps = (from, passes) -> LivePasses.jump(writer, loop.variable(), from, passes, rest);
            if (loop.domain() instanceof Domain.Elements list) {
                elements.each(loop, list.sequence(), steps(rest, results), pass, jumps);
            } else if (!(loop.domain() instanceof Domain.Range range)) {
                inDoubt(() -> super.clauses(clauses, results, body)).run();
            } else if (suitsInterior(range, rest, results)) {
                eachTwice(stretch(range), steps(rest, results), pass);
            } else {
                each(stretch(range), steps(rest, results), pass, jumps);
            }
        } else {
            super.clauses(clauses, results, body);
        }
    }

    /** Whether the code that is being written runs whenever the clauses around it do. */
    boolean isCertain() {
        return doubts == 0;
    }

    Runnable inDoubt(Runnable body) {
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

    private List<Operand> literals(LongStream values) {
        return values.mapToObj(writer.ints::literal).toList();
    }

    boolean mayUnroll(long count) {
        return !writer.isCompact && count * copies <= MOST_COPIES;
    }

    void unroll(List<Operand> values, int steps, Consumer<Operand> body) {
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
