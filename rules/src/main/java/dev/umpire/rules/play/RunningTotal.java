package dev.umpire.rules.play;

import dev.umpire.rules.runtime.Coding.Kind;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An int that looks as if it follows from a mask, and so needs no axis. It is only a guess, which the kernel checks at
 * every move.
 */
record RunningTotal(Variable total, Variable mask) {
    static Optional<RunningTotal> of(Mechanics mechanics, Map<Variable, Kind> kinds) {
        return kinds.keySet().stream()
                .filter(total -> kinds.get(total) == Kind.NUMBERS && total.type() == ValueType.INT)
                .flatMap(total -> kinds.keySet().stream()
                        .filter(mask -> !mask.equals(total))
                        .map(mask -> new RunningTotal(total, mask)))
                .filter(guess -> !mechanics.splits()
                        && mechanics.moves().stream().anyMatch(move -> assigns(move, guess.total))
                        && mechanics.moves().stream().allMatch(move -> guess.suits(move, kinds)))
                .findFirst();
    }

    private boolean suits(Move move, Map<Variable, Kind> kinds) {
        if (!assigns(move, total)) {
            return true;
        }
        boolean flips = kinds.get(mask) == Kind.WORD
                ? move.targets().stream()
                        .anyMatch(each ->
                                each.variable().equals(mask) && !each.indices().isEmpty() && !mask.isBag())
                : mask.type() == ValueType.INT && assigns(move, mask) && hasBit(valueOf(move, mask));
        Expr added = valueOf(move, total);
        return flips && !hasBit(added) && Uses.free(added).contains(total);
    }

    private static boolean hasBit(Expr expr) {
        return Uses.within(expr).stream()
                .anyMatch(each -> each instanceof Expr.Apply apply
                        && List.of(Op.SHIFT_LEFT, Op.POWER, Op.BIT_OR, Op.XOR).contains(apply.op()));
    }

    private static boolean assigns(Move move, Variable variable) {
        return move.targets().stream().anyMatch(target -> target.variable().equals(variable));
    }

    private static Expr valueOf(Move move, Variable variable) {
        return move.values()
                .get(move.targets().stream().map(Move.Target::variable).toList().indexOf(variable));
    }
}
