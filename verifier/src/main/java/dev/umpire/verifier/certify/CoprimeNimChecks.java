package dev.umpire.verifier.certify;

import dev.umpire.bruteforce.flagship.CoprimeNimGame;
import dev.umpire.bruteforce.flagship.CoprimeNimSearch;
import dev.umpire.core.flagship.CoprimeNim;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.referee.Case;
import dev.umpire.verifier.referee.Cases;
import dev.umpire.verifier.referee.Claim;
import dev.umpire.verifier.referee.Referee;
import dev.umpire.verifier.solve.FlagshipProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/**
 * Cross-checks Coprime Nim.
 *
 * @param largestPile how far single piles are compared
 * @param largestInSum how far each of three piles goes on the literal game
 */
record CoprimeNimChecks(int largestPile, int largestInSum) implements GameChecks {
    private static final String GAME = FlagshipProblem.COPRIME_NIM.toString();
    private static final String METHOD = "exact mex";

    /** A pile takes about as long as this many positions of the other games. */
    private static final int STEPS_A_PILE = 64;

    private static final int BATCH = 1 << 16;

    /** The literal game finds a line of play from a pile of this size within a second. */
    private static final int LARGEST_PLAYED_OUT = 2000;

    @Override
    public long steps() {
        return (long) (largestPile / BATCH) * BATCH * STEPS_A_PILE;
    }

    @Override
    public List<CrossCheck> run(FastSolvers fast, LongConsumer progress) {
        Referee referee = referee(3).variables("piles[0]", "piles[1]", "piles[2]");
        Cases sums = sums();
        return List.of(
                new CrossCheck(GAME, "values", "the fast Grundy value of a pile is its mex", values(fast, progress)),
                new CrossCheck(
                        GAME,
                        "sums",
                        "the fast solver names the winner of several piles",
                        referee.check(Claim.wins(at -> fast.coprimeWins(piles(at))), sums)),
                new CrossCheck(
                        GAME,
                        "moves",
                        "its move is legal and wins, wherever one does",
                        referee.check(Claim.winningMove(at -> move(fast, at)), sums)));
    }

    private Verdict values(FastSolvers fast, LongConsumer progress) {
        var search = new CoprimeNimSearch(largestPile);
        for (int x = 1; x <= largestPile; x++) {
            int value = search.next();
            if (value != fast.coprimeGrundy(x)) {
                Case at = Case.at(x).with("x", x);
                Optional<Play> play =
                        x <= LARGEST_PLAYED_OUT ? referee(1).variables("x").play(at) : Optional.empty();
                return GameChecks.disagreement(x, METHOD, at, value, fast.coprimeGrundy(x), play);
            }
            if (x % BATCH == 0) {
                progress.accept((long) BATCH * STEPS_A_PILE);
            }
        }
        String range = "every pile x <= " + largestPile;
        return GameChecks.agreement(largestPile, METHOD, range, largestPile == CoprimeNim.MAX_PILE);
    }

    /** Smaller totals come first. Empty piles stand for the games with fewer than three. */
    private Cases sums() {
        List<Case> cases = new ArrayList<>();
        for (int total = 0; total <= 3 * largestInSum; total++) {
            for (int a = 0; a <= largestInSum; a++) {
                for (int b = 0; b <= largestInSum; b++) {
                    int c = total - a - b;
                    if (c >= 0 && c <= largestInSum) {
                        cases.add(Case.at(a, b, c).with("piles", Value.list(a, b, c)));
                    }
                }
            }
        }
        return Cases.of("every three piles in 0.." + largestInSum, cases);
    }

    private static Optional<long[]> move(FastSolvers fast, Case at) {
        return fast.coprimeMove(piles(at)).map(move -> {
            long[] next = at.position();
            next[move.pile()] -= move.take();
            return next;
        });
    }

    private static int[] piles(Case at) {
        return Arrays.stream(at.position()).mapToInt(Math::toIntExact).toArray();
    }

    private static Referee referee(int piles) {
        return new Referee(new CoprimeNimGame(piles)).players("Alice", "Bob");
    }
}
