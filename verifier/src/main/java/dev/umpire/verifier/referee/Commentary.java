package dev.umpire.verifier.referee;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Convention;
import dev.umpire.bruteforce.Game;
import dev.umpire.bruteforce.Solver;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Puts best play in a Java game into words.
 *
 * @param players the first and the second
 * @param variables the names of a position's first numbers; with none, moves show whole positions
 */
record Commentary(List<String> players, List<String> variables) {

    Play play(Game game, Solver solver, Case start) {
        BestPlay line = BestPlay.from(solver, start.position());
        List<String> actions = new ArrayList<>();
        long[] last = start.position();
        for (BestPlay.Turn turn : line.turns()) {
            actions.add(action(turn));
            last = turn.option().parts().isEmpty()
                    ? last
                    : turn.option().parts().get(0);
        }
        if (line.end() == BestPlay.End.STUCK) {
            actions.add(Narration.stuck(game.convention()));
        } else if (line.end() == BestPlay.End.ENDED) {
            actions.add(
                    game.convention() == Convention.SCORING
                            ? Narration.paid(solver.score(last))
                            : Narration.ended(solver.outcome(last)));
        }
        return Narration.play(
                actions, step -> players.get((start.mover() + step) % 2), line.end(), line.repeatsAfter());
    }

    private String action(BestPlay.Turn turn) {
        long[] from = turn.from();
        List<long[]> parts = turn.option().parts();
        var whole = new StringJoiner(" + ", Arrays.toString(from) + " -> ", "")
                .setEmptyValue(Arrays.toString(from) + " -> nothing");
        parts.forEach(part -> whole.add(Arrays.toString(part)));
        var changes = new StringJoiner(", ").setEmptyValue(whole.toString());
        if (parts.size() == 1 && parts.get(0).length == from.length) {
            for (int i = 0; i < Math.min(variables.size(), from.length); i++) {
                if (from[i] != parts.get(0)[i]) {
                    changes.add(variables.get(i) + ": " + from[i] + " -> " + parts.get(0)[i]);
                }
            }
        }
        return changes + Narration.gaining(turn.option().gain());
    }
}
