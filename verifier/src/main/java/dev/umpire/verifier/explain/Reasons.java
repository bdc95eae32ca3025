package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.Optional;

/** Says in a sentence why a solved position is worth what it is. */
final class Reasons {
    private Reasons() {}

    static String why(Arena arena, Position position, Worth worth, boolean hasNoMove) {
        Rules rules = arena.rules();
        String mover = rules.players().get(position.turn());
        String other = rules.players().get(1 - position.turn());
        if (rules.mechanics().goal().isPresent()) {
            boolean isHigh = rules.mechanics().goal().get().sign(position.turn()) > 0;
            return hasNoMove
                    ? "the game is over"
                    : mover + " wants it " + (isHigh ? "high" : "low") + ", and " + other + (isHigh ? " low" : " high");
        }
        if (hasNoMove) {
            return ending(arena, position)
                    .map(ending -> "the game is over, since `"
                            + ending.condition().span().text() + "` is true")
                    .orElse(mover + " has no move" + (rules.mechanics().misere() ? ", which wins in misère play" : ""));
        }
        if (worth.score().isPresent()) {
            long score = worth.score().getAsLong();
            return score == 0
                    ? "under best play the totals are level"
                    : "under best play " + (score > 0 ? mover : other) + " ends "
                            + Long.toUnsignedString(Math.abs(score)) + " ahead";
        }
        if (position.parts().size() > 1) {
            return worth.outcome() == Outcome.WIN
                    ? "the parts' values do not cancel, and a move can make them cancel"
                    : "the parts' values cancel, and no move keeps them so";
        }
        boolean alternates = !rules.mechanics().hasAgain();
        return switch (worth.outcome()) {
            case WIN -> alternates ? "a move leaves " + other + " a losing position" : "a move keeps the win";
            case LOSS ->
                alternates ? "every move leaves " + other + " a winning position" : other + " wins after every move";
            case DRAW -> "neither player can force a win";
        };
    }

    private static Optional<Ending> ending(Arena arena, Position position) {
        Mechanics mechanics = arena.rules().mechanics();
        if (position.parts().size() != 1) {
            return Optional.empty();
        }
        var bindings = new Bindings();
        bindings.set(Variable.TURN, arena.rules().player(position.turn()));
        for (int i = 0; i < position.values().size(); i++) {
            bindings.set(mechanics.position().get(i), position.values().get(i));
        }
        return mechanics.endings().stream()
                .filter(ending -> arena.isTrue(ending.condition(), bindings))
                .findFirst();
    }
}
