package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Cuts a game into independent ones, where no move reads or writes a variable that another game's moves write. */
final class Summands {
    private Summands() {}

    /**
     * Two or more games whose sum this is, or none. Only their mechanics are meaningful. They lack the endings, which can
     * only be {@code lose if}, and must be {@linkplain #requireIdleEndings shown to change nothing}.
     */
    static List<Rules> of(Rules rules) {
        Mechanics whole = rules.mechanics();
        if (whole.whyNoGrundy().isPresent()
                || !whole.position().stream()
                        .allMatch(variable -> variable.type().isScalar())
                || whole.splits()
                || whole.sum().isPresent()) {
            return List.of();
        }
        List<List<Move>> groups = new ArrayList<>();
        for (Move move : whole.moves()) {
            Set<Variable> touched = new HashSet<>(Mechanics.used(List.of(move), List.of()));
            touched.retainAll(whole.moving());
            List<Move> joined = new ArrayList<>();
            for (List<Move> group : List.copyOf(groups)) {
                if (!Collections.disjoint(touched, Mechanics.used(group, List.of()))) {
                    joined.addAll(group);
                    groups.remove(group);
                }
            }
            joined.add(move);
            groups.add(joined);
        }
        return groups.size() < 2
                ? List.of()
                : groups.stream().map(moves -> withOnly(moves, rules)).toList();
    }

    /** Proves that wherever an ending of the whole game applies, no summand has a move, so the player loses anyway. */
    static void requireIdleEndings(Options whole, List<Formula> here, List<Lemma> lemmas, Ledger ledger) {
        List<Formula> inDomains = lemmas.stream()
                .map(lemma -> lemma.domain.of(lemma.board.share(here)))
                .toList();
        Formula hasMove = or(lemmas.stream()
                .map(lemma -> lemma.board.at(lemma.board.hasMove(), lemma.board.share(here)))
                .toList());
        ledger.requireAll(
                "the endings have no error anywhere in the domain", inDomains, whole.checks(), here, where -> "");
        ledger.require(
                new Obligation(
                        "an ending applies only where no summand has a move",
                        inDomains,
                        not(and(whole.ended(), hasMove))),
                here,
                where -> "an ending may cut the sum of games short");
    }

    private static Rules withOnly(List<Move> moves, Rules rules) {
        Set<Variable> used = Mechanics.used(moves, List.of());
        List<Variable> position =
                rules.mechanics().position().stream().filter(used::contains).toList();
        return rules.playedBy(new Mechanics(position, Optional.empty(), moves, List.of(), false));
    }
}
