package dev.umpire.verifier.referee;

import dev.umpire.bruteforce.Game;
import dev.umpire.bruteforce.Internal;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.Solver;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * Holds claims against a game by exhaustive search. A referee is immutable, and each check starts afresh.
 *
 * <pre>{@code
 * Verdict verdict = new Referee(game).check(Claim.wins(at -> at.get("n") % 4 != 0), Cases.range("n", 0, 1000));
 * }</pre>
 */
public final class Referee {
    private static final String METHOD = "search";

    private final Game game;
    private final Commentary commentary;

    /** A referee who calls the players First and Second. */
    public Referee(Game game) {
        this(game, new Commentary(List.of("First", "Second"), List.of()));
    }

    private Referee(Game game, Commentary commentary) {
        this.game = game;
        this.commentary = commentary;
    }

    /** A referee who calls the players by these names in lines of play. */
    public Referee players(String first, String second) {
        return new Referee(game, new Commentary(List.of(first, second), commentary.variables()));
    }

    /** A referee who shows a move as its changes to a position's first numbers, which have these names. */
    public Referee variables(String... names) {
        return new Referee(game, new Commentary(commentary.players(), List.of(names)));
    }

    /**
     * Tries the cases in order until one fails. The verdict is undecided if there are none, or if search reaches a limit
     * or the thread is interrupted. Whatever the game or the claim throws is passed on.
     */
    public Verdict check(Claim claim, Cases cases) {
        var solver = new Solver(game);
        long tried = 0;
        for (Case at : cases.inOrder()) {
            Optional<String> fault;
            try {
                fault = claim.fault(at, solver);
            } catch (LimitReached limit) {
                return new Verdict.Undecided(tried, METHOD, "at " + at + ": " + limit.getMessage(), Optional.empty());
            }
            tried++;
            if (fault.isPresent()) {
                var found = new Counterexample(at.values(), true, fault.get(), play(solver, at), List.of());
                return new Verdict.Refuted(tried, METHOD, found);
            }
        }
        if (tried == 0) {
            return new Verdict.Undecided(0, METHOD, "there is no case to try", Optional.empty());
        }
        return cases.isExhaustive()
                ? new Verdict.Proved(tried, METHOD, cases.words(), "every case was tried")
                : new Verdict.Holds(tried, METHOD, cases.words(), Optional.empty());
    }

    /** A line of best play from a case, unless search reaches a limit. */
    @Internal
    public Optional<Play> play(Case start) {
        return play(new Solver(game), start);
    }

    private Optional<Play> play(Solver solver, Case start) {
        try {
            return Optional.of(commentary.play(game, solver, start));
        } catch (LimitReached limit) {
            // The counterexample stands without its illustration.
            return Optional.empty();
        }
    }
}
