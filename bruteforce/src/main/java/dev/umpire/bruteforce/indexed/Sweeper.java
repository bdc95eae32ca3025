package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Solves cells in the order of their numbers, which is several times quicker than depth first but also solves some that
 * nobody needs. It sweeps a whole box once search has done a fixed share of that work, and it runs a little ahead of
 * questions that come in order.
 */
final class Sweeper {
    /** Search enters this many points, for one root in any number of games, before a survey is worth its cost. */
    private static final long FIRST_SURVEY = 1 << 15;

    /** A box is swept once search has entered one in this many of its points. */
    private static final int SHARE = 32;

    /** Search for a win stops at the first, so it may never need most of a box. */
    private static final int SHARE_OF_OUTCOMES = 8;

    private static final int LONGEST_RUN = 1 << 12;
    private static final int STEPS_AN_ERROR = 400;

    private final IndexedSolver solver;
    private final Kernel kernel;
    private final Kernel.Shape shape;
    private final Recursion recursion;
    private final Budget budget;
    private final int inner;
    private final long[] point;

    /** The last root that was searched from, and what is known of play from it. */
    private final long[] root;

    private long enteredFromRoot;
    private @Nullable PlayBounds survey;
    private boolean hasPaid;
    private boolean hasFailed;

    /** How many points search has entered for this question. */
    private long entered;

    /** The cells whose first coordinate is less than this are swept, in this game or in one that agrees on them. */
    private long kept = Long.MIN_VALUE;

    /** How many unsolved cells have been asked for in order, and the number of the next one in that order. */
    private long streak;

    private long expected;
    private long failedRuns;
    private long errors;

    Sweeper(IndexedSolver solver, Kernel kernel, Kernel.Shape shape, Recursion recursion, Budget budget) {
        this.solver = solver;
        this.kernel = kernel;
        this.shape = shape;
        this.recursion = recursion;
        this.budget = budget;
        inner = shape.plainAxes() - 1;
        point = new long[shape.axes()];
        root = new long[shape.axes()];
    }

    void noteNewGame(long keptBelow) {
        kept = Math.min(kept, keptBelow);
        streak = 0;
    }

    /** Starts a question, and says whether a sweep that paid for this root in another game has solved it. */
    boolean begin(long[] asked) {
        entered = 0;
        if (!Arrays.equals(root, asked)) {
            System.arraycopy(asked, 0, root, 0, root.length);
            enteredFromRoot = 0;
            survey = null;
            hasPaid = false;
            hasFailed = false;
            kept = Long.MIN_VALUE;
        }
        return hasPaid && survey != null && sweepBox(survey);
    }

    /** How many points search may enter before it is time to think of a sweep again. */
    long fuel() {
        return Math.max(FIRST_SURVEY, entered / 2);
    }

    void noteSearched(long points) {
        entered += points;
        enteredFromRoot += points;
    }

    /** Says whether it swept, and so solved the root. With a line that is too long, it has nothing to lose. */
    boolean sweepIfDue(long[] asked, boolean isLastResort) {
        PlayBounds plan = planFor(asked);
        return plan != null
                && (isLastResort ? plan.box().volume() < budget.stepsLeft() / 4 : isDue(plan))
                && sweepBox(plan);
    }

    /** Ends a question that search has solved. */
    void end(long[] asked) {
        if (enteredFromRoot > entered) {
            PlayBounds plan = planFor(asked);
            hasPaid = plan != null && shape.type() != CellType.OUTCOME && isDue(plan);
        } else if (shape.fillsBox() && solver.cells().isDense()) {
            runAhead(asked);
        }
    }

    private boolean isDue(PlayBounds plan) {
        return plan.box().volume() / (shape.type() == CellType.OUTCOME ? SHARE_OF_OUTCOMES : SHARE) <= entered;
    }

    private @Nullable PlayBounds planFor(long[] asked) {
        if (survey == null && !hasFailed && shape.fillsBox() && enteredFromRoot >= FIRST_SURVEY) {
            survey = PlayBounds.of(kernel, shape, asked, budget).orElse(null);
            hasFailed = survey == null || !survey.isOrdered();
        }
        return hasFailed ? null : survey;
    }

    private boolean sweepBox(PlayBounds plan) {
        Box region = plan.box();
        hasFailed = !solver.coverDensely(region)
                || !sweepRows(plan)
                || solver.valueOf(root) == shape.type().unknown();
        hasPaid = !hasFailed && shape.type() != CellType.OUTCOME;
        kept = hasFailed ? Long.MIN_VALUE : Long.MAX_VALUE;
        return !hasFailed;
    }

    private boolean sweepRows(PlayBounds plan) {
        Box region = plan.box();
        for (int axis = 0; axis < point.length; axis++) {
            point[axis] = axis <= inner ? plan.start(axis) : 0;
        }
        if (inner > 0 && plan.direction(0) > 0) {
            point[0] = Math.max(point[0], Math.min(kept, region.high(0)));
        }
        errors = 0;
        long passed = 0;
        long unsolved = 0;
        for (int axis = 0; axis >= 0; ) {
            point[inner] = plan.start(inner);
            for (long left = region.extent(inner); left > 0; left -= LONGEST_RUN) {
                int count = (int) Math.min(left, LONGEST_RUN);
                unsolved += run(count, plan.direction(inner));
                passed += count;
                if (errors > 64 + passed / 64 || unsolved > LONGEST_RUN + passed) {
                    return false;
                }
            }
            for (axis = inner - 1; axis >= 0 && point[axis] == plan.end(axis); axis--) {
                point[axis] = plan.start(axis);
            }
            if (axis >= 0) {
                point[axis] += plan.direction(axis);
            }
        }
        return true;
    }

    private void runAhead(long[] asked) {
        Box box = solver.cells().box();
        long index = box.index(asked);
        long stride = box.stride(inner);
        streak = index / stride == expected ? streak + 1 : 0;
        int count = (int) Math.min(Math.min(streak / 16, LONGEST_RUN), box.high(inner) - asked[inner]);
        expected = index / stride + count + 1;
        if (count == 0) {
            return;
        }
        if (runFrom(asked, asked[inner] + 1, count) == 0) {
            streak += count;
            return;
        }
        // Search for a win leaves holes behind it. They are filled once the runs that they spoilt have cost about as
        // much.
        streak = 0;
        failedRuns++;
        long behind = asked[inner] - box.low(inner);
        if (failedRuns * SHARE >= behind) {
            failedRuns = 0;
            runFrom(asked, box.low(inner), behind + 1);
        }
    }

    private long runFrom(long[] asked, long start, long count) {
        System.arraycopy(asked, 0, point, 0, inner);
        point[inner] = start;
        Arrays.fill(point, inner + 1, point.length, 0);
        errors = 0;
        long unsolved = 0;
        for (long left = count; left > 0; left -= LONGEST_RUN) {
            unsolved += run((int) Math.min(left, LONGEST_RUN), 1);
        }
        return unsolved;
    }

    /** Sweeps from the point, moves it past the run, and returns how many cells it left unsolved. */
    private int run(int count, int direction) {
        CellTable cells = solver.cells();
        cells.solved += count;
        int unsolved = 0;
        for (int left = count; left > 0; ) {
            int passed = left;
            try {
                unsolved += kernel.sweep(point, (int) cells.box().index(point), left, direction);
            } catch (RuntimeException thrown) {
                if (!kernel.isRuleError(thrown)) {
                    throw thrown;
                }
                // Play may never reach this cell. If it does, search will meet the error again.
                budget.spend(STEPS_AN_ERROR);
                passed = ++errors % 64 == 0 ? left : recursion.swept + 1;
                unsolved++;
            }
            point[inner] += (long) passed * direction;
            left -= passed;
        }
        return unsolved;
    }
}
