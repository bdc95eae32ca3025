package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.Solver;
import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.CodingKinds;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.runtime.TermValues;
import dev.umpire.rules.tree.Rules;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One kind of value of a game's positions: outcomes as {@link CellType} numbers them, Grundy values, or scores. */
final class PositionValues {
    private static final int STEPS_TO_BOX = 27;

    private final CellType type;
    private final Rules rules;
    private final Supplier<Solvers> solvers;
    private final Budget budget;
    private final Encoding encoding;
    private final @Nullable Accelerator accelerator;

    PositionValues(CellType type, Rules rules, Supplier<Solvers> solvers, Kernels kernels, Budget budget) {
        this.type = type;
        this.rules = rules;
        this.solvers = solvers;
        this.budget = budget;
        encoding = new Encoding(rules);
        accelerator = kernels.warmUp == Long.MAX_VALUE
                ? null
                : CodingKinds.of(rules.mechanics())
                        .map(kinds -> new KernelPlanner(rules.mechanics(), kinds, type))
                        .map(planner -> new Accelerator(kernels, planner, this::plainly, budget))
                        .orElse(null);
    }

    void learnFrom(PositionValues other) {
        if (accelerator != null && other.accelerator != null) {
            accelerator.learnFrom(other.accelerator);
        }
    }

    /** The kernel in use, if there is one. */
    @Nullable
    CompiledKernel kernel() {
        return accelerator == null ? null : accelerator.kernel();
    }

    long solve(Question question) {
        return accelerator == null ? plainly(question) : accelerator.solve(question);
    }

    boolean isIndexed() {
        return accelerator != null && accelerator.isIndexed();
    }

    /** Whether {@link #recalling} is worth a try. */
    boolean canRecall() {
        return accelerator != null && accelerator.canRecall();
    }

    /** A plain solver that knows what indexed search has solved, if that includes this position. Clear it after use. */
    Optional<Solver> recalling(Position start) {
        List<Value> first = start.parts().get(0);
        if (!canRecall()
                || start.parts().stream()
                        .anyMatch(part -> known(encoding.encode(start.turn(), part), first) == Kernel.PAUSED)) {
            return Optional.empty();
        }
        var solver = new Solver(solvers.get().game(), budget);
        solver.recall(
                row -> {
                    long value = known(row, first);
                    return value == Kernel.PAUSED || type.isScore() ? value : TermValues.outcome(type, value);
                },
                row -> type == CellType.GRUNDY_BYTE ? known(row, first) : Kernel.PAUSED);
        return Optional.of(solver);
    }

    void clear() {
        if (accelerator != null) {
            accelerator.clear();
        }
    }

    private long known(long[] row, List<Value> sameGame) {
        budget.spend(STEPS_TO_BOX);
        Question question = new Question(rules.mechanics().position(), rules.players())
                .set(encoding.mover(row, 0), encoding.decode(row, sameGame));
        long value = accelerator == null ? Kernel.PAUSED : accelerator.known(question);
        if (value == Kernel.PAUSED || !encoding.isPass(row)) {
            return value;
        }
        return type.isScore() ? -value : CellType.WIN - value;
    }

    private long plainly(Question question) {
        budget.spend(STEPS_TO_BOX);
        List<Value> values = question.values();
        Solver solver = solvers.get().of(values);
        long[] row = encoding.encode(question.turn, values);
        if (type == CellType.OUTCOME) {
            return code(solver.outcome(row));
        }
        return type.isScore() ? solver.score(row) : solver.grundy(row);
    }

    private static int code(Outcome outcome) {
        return outcome == Outcome.WIN ? CellType.WIN : outcome == Outcome.LOSS ? CellType.LOSS : CellType.DRAW;
    }
}
