package dev.umpire.verifier.certify;

import dev.umpire.bruteforce.flagship.EvenOddGame;
import dev.umpire.bruteforce.flagship.EvenOddSearch;
import dev.umpire.core.flagship.EvenOdd.Player;
import dev.umpire.rules.Value;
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
import org.jspecify.annotations.Nullable;

/**
 * Cross-checks the even-odd game.
 *
 * @param largest how far n goes in the deep search
 * @param largestLiteral how far it goes on the literal game
 */
record EvenOddChecks(int largest, int largestLiteral) implements GameChecks {
    /** The problem's largest n. */
    static final int MAX_N = 1_000_000_000;

    private static final String GAME = FlagshipProblem.EVEN_ODD.toString();
    private static final String METHOD = "minimax";
    private static final int BATCH = 1 << 20;
    private static final List<String> NAMES = List.of("Mahmoud", "Ehab");
    private static final Referee REFEREE =
            new Referee(new EvenOddGame()).players(NAMES.get(0), NAMES.get(1)).variables("n");

    @Override
    public long steps() {
        return largest + 1L;
    }

    @Override
    public List<CrossCheck> run(FastSolvers fast, LongConsumer progress) {
        return List.of(
                new CrossCheck(
                        GAME, "outcomes", "the fast solver names the winner, whoever moves", outcomes(fast, progress)),
                new CrossCheck(
                        GAME,
                        "moves",
                        "its move is legal and wins, wherever one does",
                        REFEREE.check(Claim.winningMove(at -> move(fast, at)), literalCases())));
    }

    private Verdict outcomes(FastSolvers fast, LongConsumer progress) {
        var search = new EvenOddSearch();
        var comparison = new FirstMismatch(fast);
        for (int first = 0; first <= largest; first += BATCH) {
            int last = Math.min(largest, first + BATCH - 1);
            search.advanceTo(last, comparison);
            progress.accept(last + 1L - first);
            Wrong wrong = comparison.first;
            if (wrong != null) {
                Case at = at(wrong.n(), wrong.mover());
                return GameChecks.disagreement(
                        2 * (last + 1L),
                        METHOD,
                        at,
                        GameChecks.outcome(wrong.truth()),
                        GameChecks.outcome(!wrong.truth()),
                        wrong.n() <= largestLiteral ? REFEREE.play(at) : Optional.empty());
            }
        }
        return GameChecks.agreement(2 * (largest + 1L), METHOD, range(largest), largest == MAX_N);
    }

    private record Wrong(long n, Player mover, boolean truth) {}

    private static final class FirstMismatch implements EvenOddSearch.Visitor {
        private final FastSolvers fast;
        private @Nullable Wrong first;

        FirstMismatch(FastSolvers fast) {
            this.fast = fast;
        }

        @Override
        public void solved(long n, boolean mahmoudWins, boolean ehabWins) {
            compare(n, Player.MAHMOUD, mahmoudWins);
            compare(n, Player.EHAB, ehabWins);
        }

        private void compare(long n, Player mover, boolean wins) {
            if (fast.evenOddWins(n, mover) != wins && first == null) {
                first = new Wrong(n, mover, wins);
            }
        }
    }

    private static Optional<long[]> move(FastSolvers fast, Case at) {
        long n = at.get("n");
        boolean mahmoud = at.position()[1] == EvenOddGame.MAHMOUD;
        return fast.evenOddMove(n, mahmoud ? Player.MAHMOUD : Player.EHAB).stream()
                .mapToObj(take -> new long[] {n - take, mahmoud ? EvenOddGame.EHAB : EvenOddGame.MAHMOUD})
                .findFirst();
    }

    private Cases literalCases() {
        List<Case> cases = new ArrayList<>();
        for (int n = 0; n <= largestLiteral; n++) {
            cases.add(at(n, Player.MAHMOUD));
            cases.add(at(n, Player.EHAB));
        }
        return Cases.of(range(largestLiteral), cases);
    }

    private static Case at(long n, Player mover) {
        int turn = mover == Player.MAHMOUD ? 0 : 1;
        Case at = turn == 0
                ? Case.at(n, EvenOddGame.MAHMOUD)
                : Case.at(n, EvenOddGame.EHAB).secondToMove();
        return at.with("n", n).with("turn", Value.player(turn, NAMES.get(turn)));
    }

    private static String range(int n) {
        return "every n in 0.." + n + ", with either player to move";
    }
}
