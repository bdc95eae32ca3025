package dev.umpire.rules.compile;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The stretch of a row in which a cell's code may take some inequalities for granted: that its moves are legal, that
 * they stay in the box, that an index is within its list. Each is {@link Affine} in the coordinate that runs along the
 * row, so it holds from some cell on or up to some cell, and is tested once a row instead of once a cell.
 */
final class Interior {
    /** The code of the coordinate that runs along the row. */
    final String runner;

    /** Otherwise the runner is the variable of a loop within one cell, whose passes are all in the interior or none are. */
    final boolean isRow;

    /** None of them is negative. */
    private final Set<Affine> granted = new LinkedHashSet<>();

    /** 1 if cells must be solved in ascending order, -1 if in descending order, and 0 until a move shows which. */
    private int direction;

    private boolean usesPrevious;

    Interior(String runner, boolean isRow) {
        this.runner = runner;
        this.isRow = isRow;
    }

    void grantNotNegative(Affine value) {
        granted.add(value);
    }

    /** Notes a move that goes this far along the row, and says whether it leads to the cell that was solved last. */
    boolean leadsToPrevious(long distance) {
        noteStep(distance);
        boolean leads = isRow && distance != 0 && distance == -direction;
        usesPrevious |= leads;
        return leads;
    }

    /** Notes a move that likely goes along the row in the direction of this number. */
    void noteStep(long sign) {
        direction = direction == 0 ? -Long.signum(sign) : direction;
    }

    boolean usesPrevious() {
        return usesPrevious;
    }

    int direction() {
        return direction == 0 ? 1 : direction;
    }

    boolean grantsNothing() {
        return granted.isEmpty();
    }

    /** A test of whether the interior has every value of the runner from the first to the last, which fit in 32 bits. */
    String covers(String first, String last) {
        var signs = new StringJoiner(" | ", "(", ") >= 0L").add("0L");
        for (Affine value : granted) {
            long factor = value.factor(runner);
            signs.add(value.without(runner).code() + " + " + Operand.literal(factor) + " * "
                    + (factor > 0 ? first : last));
        }
        return signs.toString();
    }

    /** Writes statements that narrow the locals {@code from} and {@code to}, or return false if the row has no interior. */
    void writeBounds(ClassWriter out) {
        for (Affine value : granted) {
            long factor = value.factor(runner);
            String rest = value.without(runner).code();
            String share = Math.abs(factor) == 1 ? rest : "Math.floorDiv(" + rest + ", " + Math.abs(factor) + "L)";
            if (factor == 0) {
                out.line("if (" + out.local("long", rest) + " < 0L) return false;");
            } else {
                out.line(factor > 0 ? "from = Math.max(from, -" + share + ");" : "to = Math.min(to, " + share + ");");
            }
        }
    }
}
