package dev.umpire.rules.play;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.compile.GameCompiler;
import dev.umpire.rules.compile.KernelCompiler;
import dev.umpire.rules.runtime.CompiledGame;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.tree.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The code compiled for one reading: its plain game, and a kernel for each plan. Threads share it, so that each plan is compiled, and optimised, once. */
final class Kernels {
    /** Plain search takes about as long for this many steps as a kernel takes to compile. */
    static final long WARM_UP = 16_000_000;

    /** How many steps plain search spends before a kernel is compiled. */
    final long warmUp;

    /** Entry i says that rule i has given a move in some search. Threads only ever set an entry. */
    private final boolean[] applied;

    private final Rules rules;
    private final Map<String, Optional<Function<Budget, CompiledKernel>>> byPlan = new HashMap<>();
    private @Nullable Function<Budget, CompiledGame> plain;

    Kernels(Rules rules, long warmUp) {
        this.rules = rules;
        this.warmUp = warmUp;
        applied = new boolean[rules.mechanics().moves().size()];
    }

    /** The game for plain search. */
    synchronized CompiledGame plain(Budget budget) {
        if (plain == null) {
            plain = GameCompiler.compile(rules);
        }
        CompiledGame game = plain.apply(budget);
        game.reportMovesTo(applied);
        return game;
    }

    List<Integer> idleRules() {
        return IntStream.range(0, applied.length)
                .filter(rule -> !applied[rule])
                .boxed()
                .toList();
    }

    /** Empty if the rules are too large for a kernel. */
    synchronized Optional<CompiledKernel> make(KernelPlan plan, Budget budget) {
        Optional<CompiledKernel> kernel =
                byPlan.computeIfAbsent(plan.toString(), key -> compile(plan)).map(maker -> maker.apply(budget));
        kernel.ifPresent(each -> each.reportMovesTo(applied));
        return kernel;
    }

    private Optional<Function<Budget, CompiledKernel>> compile(KernelPlan plan) {
        try {
            return KernelCompiler.compile(rules, plan);
        } catch (InvalidGame tooLarge) {
            return Optional.empty();
        }
    }
}
