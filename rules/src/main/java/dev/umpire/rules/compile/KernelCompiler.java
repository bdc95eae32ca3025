package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.bruteforce.indexed.Recursion;
import dev.umpire.rules.compile.PointWriter.Mode;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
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
        peek();
        search();
        if (usesStamps) {
            look();
        }
        sweep();
        list();
        constants.finish();
    }

    private void peek() {
        var point = new ArrayList<String>();
        var differs = new StringBuilder("false");
        for (Coding coding : plan.codings()) {
            ValueType type = coding.variable().type();
            String given = KernelConstants.read("question", coding.slot(), type);
            if (coding.kind() == Coding.Kind.CONSTANT) {
                differs.append(" || " + given + " != " + KernelConstants.read("game", coding.slot(), type));
            } else if (coding.kind() != Coding.Kind.NUMBERS) {
                return;
            } else if (type.isScalar()) {
                point.add(given);
            } else {
                IntStream.range(0, type.width()).forEach(part -> point.add(given + ".shared()[" + part + "]"));
            }
        }
        point.add("(long) question.turn");
        TableWriter table = table("", false);
        out.openMethod("public long peek(Question question)", span);
        out.line("long work = 0L; if (" + differs + ") return Long.MIN_VALUE;");
        IntStream.range(0, names.size()).forEach(axis -> out.line("long x" + axis + " = " + point.get(axis) + ";"));
        out.line("if (" + table.isOutside(names, List.of()) + ") return Long.MIN_VALUE;");
        String value = table.read(out.local("long", table.indexOf(names)));
        out.line("return " + value + " == " + Operand.literal(shape.type().unknown()) + " ? Long.MIN_VALUE : " + value
                + ";");
        out.closeMethod();
    }

    private void search() {
        String fromArray = IntStream.range(0, names.size())
                .mapToObj(axis -> "point[" + axis + "], ")
                .collect(Collectors.joining());
        out.line("public long search(long[] point, long index, int depth) {");
        out.line("return search(" + fromArray + "index, depth); }");
        TableWriter table = table("index", false);
        out.openMethod("final long search(" + parameters() + "long index, int depth)", span);
        out.line("if (--recursion.fuel < 0L || depth > " + Recursion.DEEPEST + ") return recursion.pause(depth);");
        out.line("long work = 4L; long best = 0L;");
        if (usesStamps) {
            String look = "best = look(" + String.join(", ", names) + ", index);";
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

    private void look() {
        TableWriter table = table("index", false);
        out.openMethod("final long look(" + parameters() + "long index)", span);
        table.writeLocals();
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
        IntStream.range(0, inner).forEach(axis -> out.line("long x" + axis + " = point[" + axis + "];"));
        out.line("long first = point[" + inner + "]; long work = 0L; long best = 0L; int left = 0; int swept = 0;");
        out.line("try { for (; swept < count; swept++) { long x" + inner + " = first + swept * direction;");
        for (int turn = 0; turn < turns && shape.fillsBox(); turn++) {
            out.line("{ int index = start + swept * direction * " + turns + " + " + turn + ";");
            out.line("if (" + windowsAreInOrder() + "cells[index] == "
                    + Operand.literal(shape.type().unknown()) + ") { left++; unsolved: {");
            TableWriter table = table("index", true);
            if (usesStamps) {
                out.line("best = look(" + String.join(", ", names) + ", (long) index);");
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

    /** The start of a test. A box also holds windows that start after their end, which stand for no position. */
    private String windowsAreInOrder() {
        return plan.codings().stream()
                .filter(coding -> coding.kind() == Coding.Kind.WINDOW)
                .map(coding -> names.get(coding.axis() + 1) + " <= " + names.get(coding.axis()) + " && ")
                .collect(Collectors.joining());
    }

    private void list() {
        out.openMethod("public long list(long[] point, long index, Successors out)", span);
        IntStream.range(0, names.size()).forEach(axis -> out.line("long x" + axis + " = point[" + axis + "];"));
        out.line("long work = 0L; long best = 0L;");
        if (shape.fillsBox()) {
            point(table("index", false), Mode.LIST, -1);
        }
        out.line("budget.spend(work); return best;");
        out.closeMethod();
    }

    /** The turn is a literal unless it is negative. */
    private void point(TableWriter table, Mode mode, int turn) {
        var writer = new KernelExpressions(out, constants, isCompact);
        List<Operand> point = new ArrayList<>();
        names.forEach(name -> point.add(new Operand(name, ValueType.INT)));
        if (turn >= 0) {
            point.set(point.size() - 1, writer.ints.literal(turn));
        }
        new PointWriter(writer, plan, point, table, mode).write();
    }

    private TableWriter table(String index, boolean isSureToBeDense) {
        return new TableWriter(out, shape, index, isSureToBeDense);
    }

    private String parameters() {
        return names.stream().map(name -> "long " + name + ", ").collect(Collectors.joining());
    }
}
