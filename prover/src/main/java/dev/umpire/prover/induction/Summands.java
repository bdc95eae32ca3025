package dev.umpire.prover.induction;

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

    /** Two or more games whose sum this is, or none. Only their mechanics are meaningful. */
    static List<Rules> of(Rules rules) {
        Mechanics whole = rules.mechanics();
        if (whole.whyNoGrundy().isPresent()
                || !whole.endings().isEmpty()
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

    private static Rules withOnly(List<Move> moves, Rules rules) {
        Set<Variable> used = Mechanics.used(moves, List.of());
        List<Variable> position =
                rules.mechanics().position().stream().filter(used::contains).toList();
        return rules.playedBy(new Mechanics(position, Optional.empty(), moves, List.of(), false));
    }
}
