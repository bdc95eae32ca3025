package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.bruteforce.indexed.Recursion;
import dev.umpire.rules.compile.PointWriter.Mode;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compiles a reading's endings and moves into a {@link Kernel}, once for each of its loops. */
public final class KernelCompiler {
    /** The JIT compiler leaves out methods of over 8,000 bytes, which is no less than this much source. */
    private static final int LONGEST_METHOD = 24_000;

    private final ClassWriter out;
    private final KernelPlan plan;
    private final Kernel.Shape shape;
    private final KernelConstants constants;
    private final boolean isCompact;
    private final boolean usesStamps;
    private final boolean aims;
    private final Span span;

    /** The names of the coordinates, as parameters or locals. */
    private final List<String> names;

    /** Whether the code for a cell has had a loop that was not unrolled. */
    private boolean hasLoops;

    private KernelCompiler(Rules rules, KernelPlan plan, boolean isCompact) {
        this.plan = plan;
        this.isCompact = isCompact;
        out = new ClassWriter(rules);
        shape = plan.shape();
        constants = new KernelConstants(out, plan);
        usesStamps = PointWriter.usesStamps(shape.type());
        aims = rules.mechanics().moves().stream().anyMatch(move -> KernelRays.aims(move, plan));
        span = rules.mechanics().moves().get(0).span();
        names = IntStream.range(0, shape.axes()).mapToObj(axis -> "x" + axis).toList();
    }

    /** Makes a kernel for each thread's budget; empty if the rules are too large for one. */
    public static Optional<Function<Budget, CompiledKernel>> compile(Rules rules, KernelPlan plan) {
        for (boolean isCompact : new boolean[] {false, true}) {
            var compiler = new KernelCompiler(rules, plan, isCompact);
            compiler.write();
            if (compiler.out.longestMethod() <= LONGEST_METHOD) {
                return Optional.of(compiler.out.compile(CompiledKernel.class, "linkage, rules"));
            }
        }
        return Optional.empty();
    }

    private void write() {
        table("", false).writeFields();
        new QuestionWriter(out, plan).write(table("", false));
        search();
        if (usesStamps) {
            look("look", false);
            look("lookInArray", true);
        }
        sweep();
        sweepInside();
        list();
        constants.finish();
    }

    private void search() {
        Map<String, String> carried = CoordinateWriter.carried(plan, out);
        out.line("public long search(long[] point, long index, int depth) {");
        readPoint(names.size());
        out.line("return search(" + String.join(", ", names) + ", index, depth" + joined(carried.values(), ", ")
                + "); }");
        TableWriter table = table("index", false);
        out.openMethod(
                "final long search(" + parameters() + "long index, int depth" + joined(carried.keySet(), ", long ")
                        + ")",
                span);
        out.line("if (--recursion.fuel < 0L || depth > " + Recursion.DEEPEST + ") return recursion.pause(depth);");
        out.line("long work = 4L; long best = 0L;");
        if (usesStamps) {
            String arguments = "(" + String.join(", ", names) + ", index)";
            String look = "best = hashed == null ? lookInArray" + arguments + " : look" + arguments + ";";
            out.line(look + " if (best == Long.MIN_VALUE) {");
            point(table, Mode.DEEPEN, -1);
            out.line(look + " }");
        } else {
            point(table, Mode.SEARCH, -1);
        }
        out.line("budget.spend(work);");
        table.store(aims);
        out.line("return best;");
        out.closeMethod();
    }

    private void look(String name, boolean isDense) {
        TableWriter table = table(isDense ? "(int) index" : "index", isDense);
        out.openMethod("final long " + name + "(" + parameters() + "long index)", span);
        table.writeLocals();
        CoordinateWriter.carried(plan, out).forEach((local, code) -> out.line("long " + local + " = " + code + ";"));
        out.line("long work = 0L; long best = 0L; unsolved: {");
        point(table, Mode.LOOK, -1);
        out.line("budget.spend(work); return best; }");
        out.line("budget.spend(work); return Long.MIN_VALUE;");
        out.closeMethod();
    }

    private void sweep() {
        out.openMethod("public int sweep(long[] point, int start, int count, int direction)", span);
        int inner = shape.plainAxes() - 1;
        int turns = shape.endsInTurn() ? 2 : 1;
        table("", true).writeLocals();
        readPoint(inner);
        out.line("long first = point[" + inner + "]; long work = 0L; long best = 0L; int left = 0; int swept = 0;");
        out.line("try { for (; swept < count; swept++) { long x" + inner + " = first + swept * direction;");
        for (int turn = 0; turn < turns && shape.fillsBox(); turn++) {
            out.line("{ int index = start + swept * direction * " + turns + " + " + turn + ";");
            out.line("if (" + windowsAreInOrder() + "cells[index] == "
                    + Operand.literal(shape.type().unknown()) + ") { left++; unsolved: {");
            TableWriter table = table("index", true);
            if (usesStamps) {
                out.line("best = lookInArray(" + String.join(", ", names) + ", (long) index);");
                out.line("if (best == Long.MIN_VALUE) break unsolved;");
            } else {
                point(table, Mode.LOOK, shape.endsInTurn() ? turn : -1);
            }
            table.store(aims);
            out.line("left--; } } }");
        }
        out.line("if (work > 4194304L) { budget.spend(work); work = 0L; } }");
        out.line("} catch (EvaluationError error) { recursion.swept = swept; throw error; }");
        out.line("budget.spend(work); return left;");
        out.closeMethod();
    }

    /** Writes nothing where a cell's code has loops, since then the tests that it would spare are a small part of it. */
    private void sweepInside() {
        int inner = shape.plainAxes() - 1;
        int turns = shape.endsInTurn() ? 2 : 1;
        if (!shape.fillsBox() || usesStamps || isCompact || hasLoops || !isNear(inner)) {
            return;
        }
        var row = new Interior(names.get(inner), true);
        TableWriter table = table("index", true);
        out.openMethod("public int sweepInside(long[] point, int start, int count)", span);
        table.writeLocals();
        readPoint(inner);
        String number = shape.type() == CellType.SCORE_LONG ? "long" : "int";
        out.line("int first = (int) point[" + inner + "]; int x = first; " + number + " previous = 0;");
        out.line("int offset = start - first * " + turns + ";");
        StringBuilder loop = out.gap();
        // Steps are charged after the loop, and the JIT compiler drops this count of them.
        out.line("long x" + inner + " = (long) x; long best = 0L; long work = 0L;");
        int moves = 0;
        for (int turn = 0; turn < turns; turn++) {
            out.line("{ int index = offset + x * " + turns + " + " + turn + ";");
            moves += point(table, Mode.LOOK, shape.endsInTurn() ? turn : -1, Optional.of(row));
            table.store(aims);
            out.line("previous = (" + number + ") best; }");
        }
        if (row.usesPrevious()) {
            loop.append("previous = cells[start - " + row.direction() + "]; if (previous == "
                    + Operand.literal(shape.type().unknown()) + ") return 0;");
        }
        loop.append("try { unsolved: { for (int end = first + count * " + row.direction()
                + (row.direction() > 0 ? "; x < end; x++) {" : "; x > end; x--) {"));
        out.line("} } } catch (EvaluationError error) {} int swept = Math.abs(x - first);");
        out.line("budget.spend(" + (1 + moves / 2) + "L * swept); return swept;");
        out.closeMethod();

        out.openMethod("public boolean findInside(long[] point, int direction, long[] ends)", span);
        readPoint(inner);
        out.line("long from = -Box.FARTHEST; long to = Box.FARTHEST;");
        row.writeBounds(out);
        out.line("ends[0] = from; ends[1] = to; return direction == " + row.direction() + ";");
        out.closeMethod();
    }

    private boolean isNear(int axis) {
        return (shape.nearAxes() >>> axis & 1) != 0
                || plan.codings().stream()
                        .anyMatch(coding -> coding.kind() == Coding.Kind.WINDOW && coding.axis() + 1 == axis);
    }

    /** The start of a test. A box also holds windows that start after their end, which stand for no position. */
    private String windowsAreInOrder() {
        return plan.codings().stream()
                .filter(coding -> coding.kind() == Coding.Kind.WINDOW)
                .map(coding -> names.get(coding.axis() + 1) + " <= " + names.get(coding.axis()) + " && ")
                .collect(Collectors.joining());
    }

    private void list() {
        for (Mode mode : List.of(Mode.END, Mode.LIST)) {
            out.openMethod(
                    mode == Mode.END
                            ? "public long ending(long[] point)"
                            : "public void list(long[] point, long index, long rules, Successors out)",
                    span);
            readPoint(names.size());
            out.line("long work = 0L; long best = 0L;");
            if (shape.fillsBox()) {
                point(table("index", false), mode, -1);
            }
            out.line("budget.spend(work);" + (mode == Mode.END ? "return best;" : ""));
            out.closeMethod();
        }
        List<Move> moves = out.rules.mechanics().moves();
        long[] axes = new long[Math.min(Long.SIZE, moves.size())];
        for (int rule = 0; rule < moves.size(); rule++) {
            axes[Math.min(rule, Long.SIZE - 1)] |= plan.axesOf(moves.get(rule));
        }
        out.line("public long[] axesByRule() { return " + out.constant(axes) + "; }");
    }

    /** The turn is a literal unless it is negative. */
    private void point(TableWriter table, Mode mode, int turn) {
        point(table, mode, turn, Optional.empty());
    }

    /** Returns how many moves it wrote. */
    private int point(TableWriter table, Mode mode, int turn, Optional<Interior> interior) {
        var writer = new KernelExpressions(out, constants, isCompact, interior);
        List<Operand> point = new ArrayList<>();
        names.forEach(name -> point.add(new Operand(name, ValueType.INT)));
        if (turn >= 0) {
            point.set(point.size() - 1, writer.ints.literal(turn));
        }
        var cell = new PointWriter(writer, plan, point, table, mode);
        cell.write();
        hasLoops |= writer.loops().hasWrittenLoop();
        return cell.moves();
    }

    private TableWriter table(String index, boolean isSureToBeDense) {
        return new TableWriter(out, shape, index, isSureToBeDense);
    }

    private String parameters() {
        return names.stream().map(name -> "long " + name + ", ").collect(Collectors.joining());
    }

    /** Copies the first so many coordinates from the array {@code point} into locals. */
    private void readPoint(int axes) {
        IntStream.range(0, axes).forEach(axis -> out.line("long x" + axis + " = point[" + axis + "];"));
    }

    private static String joined(Collection<String> items, String beforeEach) {
        return items.stream().map(item -> beforeEach + item).collect(Collectors.joining());
    }
}
