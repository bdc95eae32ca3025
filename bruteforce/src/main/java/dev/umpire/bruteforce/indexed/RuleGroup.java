package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The rules that look at the same run of axes, with their moves turned round. Cells that agree on those axes and on the
 * turn share a <em>view</em>: their moves go the same distances. So where each player moves a token of its own, moves are
 * listed once for each place of a token, and not once for each position.
 */
final class RuleGroup {
    /** A bit for each rule, as {@link Kernel#list} takes them. */
    final long rules;

    /** By view. */
    final Predecessors predecessors;

    private final int firstAxis;
    private final int lastAxis;
    private final int turns;

    /** How many cells lie from one place on the group's axes to the next, and how many places there are. */
    private int stride;

    private int places;

    /** Entry t says that some move leads to a cell with the turn t. */
    private final boolean[] isEntered = new boolean[2];

    private RuleGroup(long axes, long rules, Kernel.Shape shape, Budget budget) {
        this.rules = rules;
        firstAxis = Long.numberOfTrailingZeros(axes);
        lastAxis = Long.SIZE - 1 - Long.numberOfLeadingZeros(axes);
        turns = shape.endsInTurn() ? 2 : 1;
        predecessors = new Predecessors(budget);
    }

    static List<RuleGroup> of(Kernel kernel, Kernel.Shape shape, Budget budget) {
        Map<Long, Long> rulesByAxes = new TreeMap<>();
        long[] axes = kernel.axesByRule();
        for (int rule = 0; rule < axes.length; rule++) {
            long read = Math.max(1, axes[rule]);
            rulesByAxes.merge(
                    Long.highestOneBit(read) | Long.lowestOneBit(read), 1L << rule, (some, more) -> some | more);
        }
        List<RuleGroup> groups = new ArrayList<>();
        rulesByAxes.forEach((ends, rules) -> groups.add(new RuleGroup(ends, rules, shape, budget)));
        return groups;
    }

    /** Starts on a box, with no moves. */
    void reset(Box box) {
        stride = (int) box.stride(lastAxis);
        places = (int) (box.extent(firstAxis) * box.stride(firstAxis) / stride);
        predecessors.reset(views());
        isEntered[0] = false;
        isEntered[1] = false;
    }

    int views() {
        return places * turns;
    }

    int viewOf(int cell) {
        if (stride == turns) {
            return firstAxis == 0 ? cell : cell % views();
        }
        int place = cell / stride;
        return (firstAxis == 0 ? place : place % places) * turns + (cell & (turns - 1));
    }

    /** The first of a view's cells. */
    int cellOf(int view) {
        return turns == 1 ? view * stride : (view >> 1) * stride + (view & 1);
    }

    /** Moves a point from the first cell of one view to that of the next. */
    void advance(long[] point, Box box) {
        if (turns == 2 && (point[point.length - 1] ^= 1) == 1) {
            return;
        }
        for (int axis = lastAxis; axis >= firstAxis && ++point[axis] > box.high(axis); axis--) {
            point[axis] = box.low(axis);
        }
    }

    void add(int from, int to) {
        isEntered[to & (turns - 1)] = true;
        predecessors.add(viewOf(to), from - to);
    }

    /** The first link of the cells that move to this one. */
    int firstLink(int cell) {
        return isEntered[cell & (turns - 1)] ? predecessors.first(viewOf(cell)) : Predecessors.NONE;
    }
}
