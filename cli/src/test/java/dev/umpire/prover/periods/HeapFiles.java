package dev.umpire.prover.periods;

import dev.umpire.bruteforce.Budget;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import java.util.List;
import java.util.function.Function;

/** Writes and checks small files about a heap {@code n}. */
final class HeapFiles {
    static final String INPUT = "input n in 0..\n";
    static final String KAYLES = "move n -> split(a, n - t - a) for t in 1..2 for a in 0..n - t";

    private HeapFiles() {}

    /** One move for each bit of each digit. */
    static String moves(String code) {
        HeapGame game = HeapGame.octal(code);
        var text = new StringBuilder();
        for (int k = 0; k <= game.maxTake(); k++) {
            if ((game.digit(k) & HeapGame.NO_HEAP) != 0) {
                text.append("move n -> 0 if n == " + k + "\n");
            }
            if ((game.digit(k) & HeapGame.ONE_HEAP) != 0) {
                text.append("move n -> n - " + k + " if n > " + k + "\n");
            }
            if ((game.digit(k) & HeapGame.TWO_HEAPS) != 0) {
                text.append("move n -> split(a, n - " + k + " - a) for a in 1..(n - " + k + ") // 2\n");
            }
        }
        return text.toString();
    }

    static List<Verdict> verdicts(String text, CheckOptions options) {
        return GameFile.parse("heap.game", text).check(options).get(0).claims().stream()
                .map(ClaimResult::verdict)
                .toList();
    }

    static <T> T withOracle(String text, Function<Arena, T> work) {
        GameFile file = GameFile.parse("heap.game", text);
        return DeepStack.call(() -> work.apply(HeapOracle.arena(file.typed().stated(), new Budget(), true)));
    }
}
