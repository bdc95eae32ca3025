package dev.umpire.rules.types;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Warns of a position variable that holds an index into a bag: sorting moves the element from under it. */
final class BagIndices {
    private BagIndices() {}

    static List<Diagnostic> warnings(Mechanics mechanics) {
        List<Diagnostic> warnings = new ArrayList<>();
        Map<Variable, Variable> bagOf = indicesIn(mechanics);
        for (Move move : mechanics.moves()) {
            for (int i = 0; i < move.targets().size() && !move.splits(); i++) {
                Variable target = move.targets().get(i).variable();
                Expr value = move.values().get(i);
                Variable bag = value instanceof Expr.Ref ref && bagOf.containsKey(ref.variable())
                        ? bagOf.get(ref.variable())
                        : bagOf.get(target);
                if (bag != null && mechanics.moving().contains(bag)) {
                    warnings.add(value.span()
                            .warning(
                                    "`" + target.name() + "` stores an index into the bag `" + bag.name()
                                            + "`, which is sorted again after each move",
                                    "use `lists` instead of `bags`, or store the element"));
                }
            }
        }
        return warnings;
    }

    /** The variables that index a bag, each with its bag. */
    private static Map<Variable, Variable> indicesIn(Mechanics mechanics) {
        Map<Variable, Variable> bagOf = new HashMap<>();
        for (Move each : mechanics.moves()) {
            each.targets()
                    .forEach(target -> target.indices().stream()
                            .findFirst()
                            .ifPresent(index -> note(bagOf, target.variable(), index)));
            for (Expr expr : Uses.within(each.clauses(), each.results())) {
                if ((expr.is(Op.INDEX) || expr.is(Op.WITHOUT)) && expr.arg(0) instanceof Expr.Ref bag) {
                    note(bagOf, bag.variable(), expr.arg(1));
                }
            }
        }
        return bagOf;
    }

    private static void note(Map<Variable, Variable> bagOf, Variable sequence, Expr index) {
        if (sequence.isBag() && index instanceof Expr.Ref ref) {
            bagOf.put(ref.variable(), sequence);
        }
    }
}
