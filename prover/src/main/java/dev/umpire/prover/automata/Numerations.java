package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Numeration;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Says from the form of rules and claims in which numerations automata may express them. It builds no automaton. */
final class Numerations {
    private static final int MOST_VARIABLES = 5;
    private static final int LARGEST_BASE = 10;
    private static final Set<Op> BINARY = EnumSet.of(Op.BIT_AND, Op.BIT_OR, Op.XOR, Op.POPCOUNT, Op.BIT_LENGTH);
    private static final Set<Op> FIBONACCI = EnumSet.of(Op.IS_FIBONACCI, Op.ISQRT);

    private Numerations() {}

    /** In the order in which to try them; none if the rules or these expressions are plainly out of reach. */
    static List<Numeration> of(Rules rules, List<Expr> asked) {
        Mechanics mechanics = rules.mechanics();
        if (mechanics.isScoring()
                || mechanics.hasAgain()
                || mechanics.position().size() > MOST_VARIABLES
                || !mechanics.position().stream()
                        .allMatch(variable -> variable.type().isScalar())) {
            return List.of();
        }
        List<Expr> all = new ArrayList<>(Uses.within(List.of(), asked));
        all.addAll(mechanics.within());
        all.stream()
                .filter(Expr.Call.class::isInstance)
                .flatMap(call -> Uses.defs(call, rules).stream())
                .distinct()
                .toList()
                .forEach(def -> all.addAll(Uses.within(rules.def(def).body())));
        Set<Op> ops = EnumSet.noneOf(Op.class);
        Set<Numeration> found = new LinkedHashSet<>(List.of(Numeration.BINARY, Numeration.ZECKENDORF));
        for (Expr expr : all) {
            if (expr instanceof Expr.Apply apply) {
                ops.add(apply.op());
                if (apply.op() == Op.DIVIDE
                        && apply.arg(1) instanceof Expr.Constant by
                        && by.value().number() > 2
                        && by.value().number() <= LARGEST_BASE
                        && Long.bitCount(by.value().number()) > 1) {
                    found.add(Numeration.ofBase((int) by.value().number()));
                }
            }
        }
        if (!Collections.disjoint(ops, BINARY) || mechanics.splits()) {
            found.retainAll(Set.of(Numeration.BINARY));
        }
        if (!Collections.disjoint(ops, FIBONACCI)) {
            found.retainAll(Set.of(Numeration.ZECKENDORF));
        }
        return DigitOperators.KNOWN.containsAll(ops) ? List.copyOf(found) : List.of();
    }
}
