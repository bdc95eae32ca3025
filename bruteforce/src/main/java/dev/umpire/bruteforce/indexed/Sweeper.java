package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Solves cells in the order of their numbers, which is several times quicker than depth first but also solves some that
 * nobody needs. It sweeps a whole box once search has done a fixed share of that work, or at once if that paid in the
 * games before. It also runs a little ahead of questions that come in order.
 */
final class Sweeper {
    /** Search enters this many points, from the first questions of games, before a survey is worth its cost. */
    private static final long FIRST_SURVEY = 1 << 15;

    /** A box is swept once search has entered one in this many of its points. */
    private static final int SHARE = 32;

    /** Search for a win stops at the first, so it may never need most of a box. */
    private static final int SHARE_OF_OUTCOMES = 6;

    private static final int FIRST_CREDIT = 8;
    private static final int WIDEST_MARGIN = 16;
    private static final int LONGEST_RUN = 1 << 12;

    private final IndexedSolver solver;
    private final Kernel kernel;
    private final Kernel.Shape shape;
    private final Budget budget;
    private final RowSweep rows;
    private final int inner;
    private final long[] point;

    /** The last root that was searched from, and what is known of play from it. */
    private final long[] root;

    private @Nullable PlayBounds survey;
    private @Nullable PlayBounds lastSurvey;
    private long rootValue;

    /** Whether the survey was made in another game, and whether this game has shown that its root cannot be swept. */
    private boolean isBorrowed;

    private boolean hasFailed;

    /** See {@link RowSweep#run}. It widens when a sweep with it fails. */
    private int margin = 1;

    /** How many points search has entered: for this question, and since the last survey. */
    private long entered;

    private long enteredSinceSurvey;
    private long nextSurvey = FIRST_SURVEY;

    /** How many more games are swept with no search first. It grows fourfold each time that search shows a sweep to be due. */
    private long credit;

    private long nextCredit = FIRST_CREDIT;

    /** How many questions this game has had to solve. */
    private long questions;

    /** The cells whose first coordinate is less than this are swept, in this game or in one that agrees on them. */
    private long kept = Long.MIN_VALUE;

    /** How many unsolved cells have been asked for in order, and the number of the next one in that order. */
    private long streak;

    private long expected;
    private long failedRuns;

    Sweeper(IndexedSolver solver, Kernel kernel, Kernel.Shape shape, Recursion recursion, Budget budget) {
        this.solver = solver;
        this.kernel = kernel;
        this.shape = shape;
        this.budget = budget;
        rows = new RowSweep(kernel, shape, recursion, budget);
        inner = shape.plainAxes() - 1;
        point = new long[shape.axes()];
        root = new long[shape.axes()];
    }

    void noteNewGame(long keptBelow) {
        kept = Math.min(kept, keptBelow);
        streak = 0;
        questions = 0;
        isBorrowed = true;
        hasFailed = false;
    }

    /** Starts a question, and says whether a sweep like those that paid in the games before has solved it. */
    boolean begin(long[] asked) {
        entered = 0;
        boolean isFirst = questions++ == 0;
        if (!isRoot(asked)) {
            survey = isFirst && survey != null ? survey.movedTo(asked) : null;
            enteredSinceSurvey = isFirst ? enteredSinceSurvey : 0;
            System.arraycopy(asked, 0, root, 0, root.length);
            hasFailed = false;
            kept = Long.MIN_VALUE;
        }
        if (!isFirst || credit == 0 || survey == null) {
            return false;
        }
        credit--;
        return sweepBox(survey);
    }

    /** The value of the root, after a sweep has solved it. */
    long rootValue() {
        return rootValue;
    }

    /** How many points search may enter before it is time to think of a sweep again. */
    long fuel() {
        return Math.max(FIRST_SURVEY, entered / 2);
    }

    void noteSearched(long points) {
        entered += points;
        enteredSinceSurvey += points;
    }

    /** Says whether it swept, and so solved the root. With a line that is too long, it has nothing to lose. */
    boolean sweepIfDue(boolean isLastResort) {
        PlayBounds plan = plan(isLastResort);
        boolean swept = plan != null
                && (isLastResort ? plan.box().volume() < budget.stepsLeft() / 4 : isDue(plan))
                && sweepBox(plan);
        if (swept) {
            noteDue(true);
        }
        return swept;
    }

    /** Ends a question that search has solved. */
    void end() {
        if (questions == 1) {
            PlayBounds plan = plan(false);
            noteDue(plan != null
                    && isDue(plan)
                    && (shape.type() != CellType.OUTCOME
                            || 2 * entered >= plan.box().volume()));
        } else if (shape.fillsBox() && solver.cells().isDense()) {
            runAhead();
        }
    }

    /** Sweeps so many cells of a point's row, from this far after it, and says whether it solved them all. */
    boolean sweepAlong(long[] from, long distance, int count) {
        if (runFrom(from, from[inner] + distance, count) == 0) {
            return true;
        }
        // Search for a win leaves holes behind it. They are filled once the runs that they spoilt have cost about as
        // much.
        failedRuns++;
        long low = solver.cells().box().low(inner);
        if (failedRuns * SHARE >= from[inner] - low) {
            failedRuns = 0;
            runFrom(from, low, from[inner] - low + 1);
        }
        return false;
    }

    private boolean isRoot(long[] asked) {
        long differences = 0;
        for (int axis = 0; axis < root.length; axis++) {
            differences |= root[axis] ^ asked[axis];
        }
        return differences == 0;
    }

    private void noteDue(boolean isDue) {
        credit = isDue ? nextCredit : 0;
        nextCredit = isDue ? Math.min(Integer.MAX_VALUE, 4 * nextCredit) : FIRST_CREDIT;
    }

    private boolean isDue(PlayBounds plan) {
        return plan.box().volume() / (shape.type() == CellType.OUTCOME ? SHARE_OF_OUTCOMES : SHARE) <= entered;
    }

    private @Nullable PlayBounds plan(boolean isNeeded) {
        if ((survey == null || isBorrowed)
                && !hasFailed
                && shape.fillsBox()
                && (isNeeded || enteredSinceSurvey >= nextSurvey)) {
            // Surveys in games that never pay for one get ever rarer.
            nextSurvey = isBorrowed && questions == 1 && enteredSinceSurvey > entered ? 2 * nextSurvey : nextSurvey;
            enteredSinceSurvey = 0;
            isBorrowed = false;
            survey = PlayBounds.of(kernel, shape, root, lastSurvey, budget)
                    .filter(PlayBounds::isOrdered)
                    .orElse(null);
            hasFailed = survey == null;
            lastSurvey = survey;
        }
        return survey;
    }

    private boolean sweepBox(PlayBounds plan) {
        boolean isSolved = false;
        if (solver.coverDensely(plan.box())) {
            isSolved = sweepRows(plan);
            while (!isSolved && rows.hasTrimmed) {
                margin = margin < WIDEST_MARGIN ? 4 * margin : RowSweep.WHOLE;
                kept = Long.MIN_VALUE;
                isSolved = sweepRows(plan);
            }
        }
        kept = isSolved ? Long.MAX_VALUE : Long.MIN_VALUE;
        if (isSolved) {
            nextSurvey = FIRST_SURVEY;
        } else {
            survey = null;
            hasFailed = !isBorrowed;
            noteDue(false);
        }
        return isSolved;
    }

    /** Says whether it has solved the root. */
    private boolean sweepRows(PlayBounds plan) {
        Box region = plan.box();
        CellTable cells = solver.cells();
        for (int axis = 0; axis < point.length; axis++) {
            point[axis] = axis <= inner ? plan.start(axis) : 0;
        }
        if (inner > 0 && plan.direction(0) > 0) {
            point[0] = Math.max(point[0], Math.min(kept, region.high(0)));
        }
        rows.reset();
        long first = plan.start(inner);
        int length = (int) region.extent(inner);
        int direction = plan.direction(inner);
        long passed = 0;
        long unsolved = 0;
        for (int axis = 0; axis >= 0; ) {
            point[inner] = first;
            int index = (int) cells.box().index(point);
            for (int left = length; left > 0; left -= LONGEST_RUN) {
                int count = Math.min(left, LONGEST_RUN);
                unsolved += rows.run(
                        cells,
                        point,
                        index + (length - left) * direction * (point.length - inner),
                        count,
                        direction,
                        margin);
                passed += count;
                if (unsolved > 0 && isHopeless(passed, unsolved)) {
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
        rootValue = solver.valueOf(root);
        return rootValue != shape.type().unknown();
    }

    private boolean isHopeless(long passed, long unsolved) {
        return rows.errors > 64 + passed / 64
                || unsolved > LONGEST_RUN + passed
                || (rows.hasTrimmed && 4 * unsolved > passed);
    }

    private void runAhead() {
        Box box = solver.cells().box();
        long place = box.index(root) / box.stride(inner);
        streak = place == expected ? streak + 1 : 0;
        int count = (int) Math.min(Math.min(streak / 16, LONGEST_RUN), box.high(inner) - root[inner]);
        expected = place + count + 1;
        if (count > 0) {
            streak = sweepAlong(root, 1, count) ? streak + count : 0;
        }
    }

    private long runFrom(long[] row, long start, long count) {
        System.arraycopy(row, 0, point, 0, inner);
        point[inner] = start;
        Arrays.fill(point, inner + 1, point.length, 0);
        rows.reset();
        long unsolved = 0;
        for (long left = count; left > 0; left -= LONGEST_RUN) {
            int index = (int) solver.cells().box().index(point);
            unsolved += rows.run(solver.cells(), point, index, (int) Math.min(left, LONGEST_RUN), 1, RowSweep.WHOLE);
        }
        return unsolved;
    }
}
