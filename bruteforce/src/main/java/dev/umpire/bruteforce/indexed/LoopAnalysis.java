package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Optional;

/** Finds a box that holds all of play from a point of a game with loops, and has {@link DenseRetrograde} solve it. */
final class LoopAnalysis {
    private static final long FREE_VOLUME = 1 << 12;

    /** A box may be this many times as large as one that was justified. */
    private static final int GROWTH = 4;

    /** A box is justified once plain search has spent a step for this many of its cells without an answer. */
    private static final int CELLS_A_STEP = 3;

    private static final int ATTEMPTS = 5;

    private final IndexedSolver solver;
    private final Kernel kernel;
    private final Kernel.Shape shape;
    private final Budget budget;
    private final DenseRetrograde retrograde;
    private long justified = FREE_VOLUME;
    private long refused;

    /** Whether the solver's box is one that this class chose. */
    private Optional<Box> chosen = Optional.empty();

    LoopAnalysis(IndexedSolver solver, Kernel kernel, Kernel.Shape shape, Budget budget) {
        this.solver = solver;
        this.kernel = kernel;
        this.shape = shape;
        this.budget = budget;
        retrograde = new DenseRetrograde(kernel, shape, budget);
    }

    void justifyLastBox() {
        justified = Math.max(justified, GROWTH * refused);
    }

    long solve(long[] root) {
        if (shape.type() != CellType.OUTCOME || !shape.fillsBox() || !shape.alternates()) {
            throw new Declined(Declined.Reason.UNSUITED);
        }
        CellTable cells = solver.cells();
        boolean isChosen = chosen.isPresent() && chosen.get() == cells.box();
        // The box of the game before is likely to do for this one.
        if (isChosen && cells.solved == 0 && cells.box().index(root) >= 0 && isSolvedBy(root)) {
            return solver.valueOf(root);
        }
        Box box = PlayBounds.of(kernel, shape, root, null, budget)
                .orElseThrow(() -> new Declined(Declined.Reason.UNSUITED))
                .box();
        if (isChosen && !retrograde.metManyErrors()) {
            box = cells.box().grownOver(box);
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (!DenseRetrograde.fits(box, budget)) {
                break;
            }
            if (box.volume() > justified) {
                refused = box.volume();
                throw new Declined(Declined.Reason.LARGE_BOX, refused / CELLS_A_STEP);
            }
            solver.startOver(box);
            chosen = Optional.of(box);
            if (isSolvedBy(root)) {
                return solver.valueOf(root);
            }
            Optional<Box> escapes = retrograde.escapes();
            if (escapes.isEmpty()) {
                break;
            }
            box = box.grownOver(escapes.get());
        }
        throw new Declined(Declined.Reason.UNSUITED);
    }

    private boolean isSolvedBy(long[] root) {
        retrograde.solve(solver.cells());
        return solver.valueOf(root) != CellType.OUTCOME.unknown();
    }

    /** Gives back the memory that is kept from one analysis to the next. */
    void clear() {
        retrograde.clear();
    }
}
