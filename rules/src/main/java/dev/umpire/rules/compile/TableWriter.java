package dev.umpire.rules.compile;

import dev.umpire.bruteforce.indexed.Box;
import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a kernel's use of its cells: testing the box, numbering a point, reading and writing. */
final class TableWriter {
    /** In the interior, the value of the cell that was solved last. It is never the mark of an unsolved one. */
    static final String PREVIOUS = "(long) previous";

    /** The code for the number of the current point. */
    final String index;

    /** The code for whether the cells are in the array. */
    final String isDense;

    private final ClassWriter out;
    private final Kernel.Shape shape;
    private final int plainAxes;
    final boolean isSureToBeDense;

    TableWriter(ClassWriter out, Kernel.Shape shape, String index, boolean isSureToBeDense) {
        this.out = out;
        this.shape = shape;
        this.index = index;
        this.isSureToBeDense = isSureToBeDense;
        plainAxes = shape.plainAxes();
        isDense = isSureToBeDense ? "true" : "hashed == null";
    }

    static String elementType(CellType type) {
        return switch (type.bytes()) {
            case 1 -> "byte";
            case 2 -> "short";
            case 4 -> "int";
            default -> "long";
        };
    }

    /** Writes the fields that describe the cells, and the methods that set them. */
    void writeFields() {
        String array = elementType(shape.type()) + "[]";
        out.line(array + " cells; HashedCells hashed; Recursion recursion; Rays rays;");
        var attach = new StringBuilder();
        for (int axis = 0; axis < plainAxes; axis++) {
            out.line("long low#; long last# = -1L; long stride#;".replace("#", Integer.toString(axis)));
            attach.append("low# = box.low(#); last# = box.extent(#) - 1L; stride# = box.stride(#);"
                    .replace("#", Integer.toString(axis)));
        }
        out.line("public void attach(CellTable table, Recursion given) { Box box = table.box(); " + attach);
        out.line("cells = (" + array + ") table.array(); hashed = table.hashed();");
        out.line("recursion = given; rays = given.rays; }");
        out.line("public void detach() { cells = null; hashed = null; last0 = -1L; }");
    }

    /** Copies the fields into locals, which the JIT compiler keeps in registers across stores and calls. */
    void writeLocals() {
        out.line(elementType(shape.type()) + "[] cells = this.cells;");
        for (int axis = 0; axis < plainAxes; axis++) {
            out.line("long low# = this.low#; long last# = this.last#; long stride# = this.stride#;"
                    .replace("#", Integer.toString(axis)));
        }
    }

    /** A test of the coordinates that differ from those of a point in the box, if one is given. It has one branch. */
    String isOutside(List<String> next, List<String> inside) {
        var signs = new StringJoiner(" | ").setEmptyValue("0L");
        for (int axis = 0; axis < plainAxes; axis++) {
            if (inside.isEmpty() || !next.get(axis).equals(inside.get(axis))) {
                String offset = out.local("long", next.get(axis) + " - low" + axis);
                signs.add(offset + " | last" + axis + " - " + offset);
            }
        }
        return out.local("boolean", "(" + signs + ") < 0L");
    }

    String indexOf(List<String> point) {
        var sum = new StringJoiner(" + ");
        for (int axis = 0; axis < point.size(); axis++) {
            sum.add(axis < plainAxes ? "(" + point.get(axis) + " - low" + axis + ")" + stride(axis) : point.get(axis));
        }
        return sum.toString();
    }

    /** A local with the number of the next point, worked out from that of the current one. */
    String indexAfter(List<String> point, List<String> next) {
        if (plainAxes == 1) {
            return out.local("long", indexOf(next));
        }
        var sum = new StringJoiner(" + ").add(index);
        for (int axis = 0; axis < point.size(); axis++) {
            if (!next.get(axis).equals(point.get(axis))) {
                sum.add("(" + next.get(axis) + " - " + point.get(axis) + ")" + stride(axis));
            }
        }
        return out.local("long", sum.toString());
    }

    /** As {@link #indexAfter}, with a statement to run if the next point is outside the box. */
    String indexWithin(List<String> point, List<String> next, IntWriter ints, String ifOutside) {
        Interval first = ints.range(number(next.get(0)));
        if (!isSureToBeDense
                || point.size() > 1
                || shape.nearAxes() != 1
                || !first.isWithin(1 - 3 * Box.NEAR, 3 * Box.NEAR - 1)) {
            out.line("if (" + isOutside(next, point) + ") " + ifOutside);
            return indexAfter(point, next);
        }
        // With one axis the box is the array, and the JIT compiler makes one test of this and its own.
        String at = out.local("int", index + " + (int) (" + next.get(0) + " - " + point.get(0) + ")");
        out.line("if (" + at + " < 0 || " + at + " >= cells.length) " + ifOutside);
        return at;
    }

    /**
     * A local with the contents of the next point's cell, if the interior can say that it is in the box. Reading {@link #PREVIOUS}
     * spares a wait for the store.
     */
    Optional<String> readInside(List<String> point, List<String> next, IntWriter ints, Interior row) {
        List<Affine> steps = new ArrayList<>();
        for (int axis = 0; axis < plainAxes; axis++) {
            (next.get(axis).equals(point.get(axis))
                            ? Affine.of(0)
                            : ints.gap(number(next.get(axis)), number(point.get(axis))))
                    .ifPresent(steps::add);
        }
        if (steps.size() < plainAxes) {
            return Optional.empty();
        }
        var at = new StringJoiner(" + ").add(index);
        boolean staysInRow = true;
        for (int axis = 0; axis < plainAxes; axis++) {
            Affine step = steps.get(axis);
            if (!step.isConstant() || step.constant() != 0) {
                Affine offset = ints.form(number(next.get(axis))).orElseThrow().less("low" + axis);
                row.grantNotNegative(offset);
                row.grantNotNegative(offset.less("last" + axis).negated());
                at.add(
                        step.isConstant()
                                ? "(int) (" + step.code() + stride(axis) + ")"
                                : step.intCode() + " * (int) (1L" + stride(axis) + ")");
                staysInRow &= axis == plainAxes - 1;
            }
        }
        if (shape.endsInTurn()) {
            at.add("(int) (" + next.get(plainAxes) + " - " + point.get(plainAxes) + ")");
        }
        Affine along = steps.get(plainAxes - 1);
        if (staysInRow) {
            // The ints of a game are seldom negative.
            row.noteStep(along.factors().values().stream()
                    .mapToLong(factor -> factor)
                    .sum());
        }
        boolean isPrevious = staysInRow
                && along.isConstant()
                && row.leadsToPrevious(along.constant() * (shape.endsInTurn() ? 2 : 1));
        return Optional.of(isPrevious ? PREVIOUS : read("(" + at + ")"));
    }

    private static Operand number(String code) {
        return new Operand(code, ValueType.INT);
    }

    /** A local with the contents of a cell. */
    String read(String at) {
        if (isSureToBeDense) {
            return out.local("long", "(long) cells[(int) " + at + "]");
        }
        String value = out.local("long", "0L");
        out.line("if (hashed == null) " + value + " = (long) cells[(int) " + at + "];");
        out.line("else { " + value + " = hashed.get(" + at + "); work += 10L; }");
        return value;
    }

    /** Stores {@code best} at the current point. If that fills a hashed table, it pauses. */
    void store(boolean notesLosses) {
        CellType type = shape.type();
        if (type != CellType.OUTCOME) {
            String tooLow = type.isScore() ? "best < " + Operand.literal(-type.greatest()) + " || " : "";
            out.line("if (" + tooLow + "best > " + Operand.literal(type.greatest()) + ") throw tooLarge();");
        }
        out.line(notesLosses ? "if (best == 0L) rays.noteLoss(" + index + ");" : "");
        String write = "cells[(int) " + index + "] = (" + elementType(type) + ") best;";
        out.line(
                isSureToBeDense
                        ? write
                        : "if (hashed == null) " + write + " else if (hashed.put(" + index
                                + ", best)) return Long.MIN_VALUE;");
    }

    private String stride(int axis) {
        return axis >= plainAxes ? "" : axis < plainAxes - 1 ? " * stride" + axis : shape.endsInTurn() ? " * 2L" : "";
    }
}
