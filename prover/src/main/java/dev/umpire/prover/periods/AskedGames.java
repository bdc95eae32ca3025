package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;

import dev.umpire.prover.induction.Drafts;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Mechanics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lists the choices of constants that a claim asks about. It only guides a proof, which shows that there are no more. */
final class AskedGames {
    private static final int MOST_GAMES = 16;

    private AskedGames() {}

    /**
     * Heap 0 of each game, in rising order; none if the claim asks for no value, or for those of too many games.
     *
     * @throws OutOfReach if the claim cannot be translated
     */
    static List<List<Value>> of(OneHeap form, FileClaim claim, Session session) {
        Mechanics mechanics = form.rules().mechanics();
        if (!mechanics.position().stream().allMatch(variable -> variable.type().isScalar())) {
            return List.of();
        }
        var coordinates = new Coordinates(mechanics, new Names());
        List<Formula> position = coordinates.symbols();
        ClaimFormulas draft = new Drafts(form.rules(), claim, coordinates).first(Measure.GRUNDY);
        if (draft.asked().isEmpty() || position.size() == 1) {
            return draft.asked().isEmpty() ? List.of() : List.of(List.of(Value.of(0)));
        }
        Formula isAsked = Logic.or(draft.asked().stream()
                .map(asked -> Logic.and(asked.path(), Logic.equal(position, emptied(form, asked.position()))))
                .toList());
        List<long[]> found = new ArrayList<>();
        List<Formula> known = new ArrayList<>();
        while (found.size() <= MOST_GAMES) {
            Decision answer =
                    session.probe(new Obligation("no other game is asked", List.of(isAsked), Logic.or(known)));
            if (!(answer instanceof Decision.Broken other)) {
                found.sort(Arrays::compare);
                return found.stream().map(point -> values(form, point)).toList();
            }
            long[] point = other.point(position).orElseThrow(() -> new OutOfReach("a constant is too large"));
            found.add(point);
            known.add(isIn(form, values(form, point), position));
        }
        return List.of();
    }

    /** Whether a position has the constants of this game. */
    static Formula isIn(OneHeap form, List<Value> game, List<Formula> position) {
        List<Formula> constants = game.stream()
                .map(value -> value.type() == Type.BOOL ? Logic.truth(value.number() != 0) : number(value.number()))
                .toList();
        return Logic.equal(emptied(form, position), constants);
    }

    private static List<Formula> emptied(OneHeap form, List<Formula> position) {
        List<Formula> emptied = new ArrayList<>(position);
        emptied.set(form.index(), ZERO);
        return emptied;
    }

    private static List<Value> values(OneHeap form, long[] point) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < point.length; i++) {
            values.add(
                    switch (form.rules().mechanics().position().get(i).type().kind()) {
                        case INT -> Value.of(point[i]);
                        case BOOL -> Value.of(point[i] != 0);
                        default -> throw new OutOfReach("a constant is neither an int nor a bool");
                    });
        }
        return values;
    }
}
