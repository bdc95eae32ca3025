package dev.umpire.verifier.certify;

import dev.umpire.bruteforce.flagship.PopcountGame;
import dev.umpire.bruteforce.flagship.PopcountSearch;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.referee.Case;
import dev.umpire.verifier.referee.Cases;
import dev.umpire.verifier.referee.Claim;
import dev.umpire.verifier.referee.Referee;
import dev.umpire.verifier.solve.FlagshipProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/**
 * Cross-checks the popcount game.
 *
 * @param bits how far n goes in the deep search
 * @param literalBits how far it goes on the literal game
 */
record PopcountChecks(int bits, int literalBits) implements GameChecks {
    private static final String GAME = FlagshipProblem.POPCOUNT.toString();
    private static final String METHOD = "layered minimax";
    private static final Referee REFEREE =
            new Referee(new PopcountGame()).players("potassium", "qxforever").variables("n", "x");

    @Override
    public long steps() {
        return positionsUpTo(bits);
    }

    @Override
    public List<CrossCheck> run(FastSolvers fast, LongConsumer progress) {
        Claim moves = Claim.winningMove(at -> fast.popcountMove((int) at.get("n"), at.get("x")).stream()
                .mapToObj(y -> new long[] {at.get("n"), y})
                .findFirst());
        return List.of(
                new CrossCheck(
                        GAME,
                        "outcomes",
                        "the fast solver names the winner of each game and position",
                        outcomes(fast, progress)),
                new CrossCheck(
                        GAME,
                        "moves",
                        "its move is legal and wins, wherever one does",
                        REFEREE.check(moves, literalCases())));
    }

    private Verdict outcomes(FastSolvers fast, LongConsumer progress) {
        for (int n = 1; n <= bits; n++) {
            var search = new PopcountSearch(n);
            var comparison = new LeastMismatch(fast, n);
            for (int layer = 0; layer <= n; layer++) {
                progress.accept(search.nextLayer(comparison));
            }
            if (comparison.leastWrong != Long.MAX_VALUE) {
                Case at = at(n, comparison.leastWrong);
                return GameChecks.disagreement(
                        positionsUpTo(n),
                        METHOD,
                        at,
                        GameChecks.outcome(comparison.truth),
                        GameChecks.outcome(!comparison.truth),
                        n <= literalBits ? REFEREE.play(at) : Optional.empty());
            }
        }
        return GameChecks.agreement(positionsUpTo(bits), METHOD, range(bits), false);
    }

    /** Search does not go in numeric order, so it finishes a game before it names the least position that is wrong. */
    private static final class LeastMismatch implements PopcountSearch.Visitor {
        private final FastSolvers fast;
        private final int n;
        private long leastWrong = Long.MAX_VALUE;
        private boolean truth;

        LeastMismatch(FastSolvers fast, int n) {
            this.fast = fast;
            this.n = n;
        }

        @Override
        public void solved(long x, boolean wins) {
            boolean wrong = fast.popcountWins(n, x) != wins || (x == 0 && fast.popcountFirstPlayerWins(n) != wins);
            if (wrong && x < leastWrong) {
                leastWrong = x;
                truth = wins;
            }
        }
    }

    private Cases literalCases() {
        List<Case> cases = new ArrayList<>();
        for (int n = 1; n <= literalBits; n++) {
            for (long x = 0; x < 1L << n; x++) {
                cases.add(at(n, x));
            }
        }
        return Cases.of(range(literalBits), cases);
    }

    private static Case at(int n, long x) {
        return Case.at(n, x).with("n", n).with("x", x);
    }

    private static long positionsUpTo(int n) {
        return (2L << n) - 2;
    }

    private static String range(int n) {
        return "every x < 2**n, for every n <= " + n;
    }
}
