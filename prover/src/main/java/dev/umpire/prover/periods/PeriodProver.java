package dev.umpire.prover.periods;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.heaps.HeapTable;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the claims that ask for values of recognised games alone, and settles them from those games' periods. */
public final class PeriodProver implements Prover {
    private final Arena arena;
    private final HeapOracle oracle;

    /** The oracle is the one that serves the arena. */
    public PeriodProver(Arena arena, HeapOracle oracle) {
        this.arena = arena;
        this.oracle = oracle;
    }

    /** If no move splits, induction goes first: it usually succeeds, and gives a formula instead of a table. */
    @Override
    public boolean suits(Rules rules) {
        return rules.mechanics().splits();
    }

    /** The effort bounds the search for a period, and the cases that are worked out one by one. */
    @Override
    public Optional<ProofResult> attempt(FileClaim claim, long effort) {
        try (var session = new Session(Session.ALLOWANCE)) {
            List<PeriodProof.Solved> games = new ArrayList<>();
            for (List<Value> position : AskedGames.of(oracle.form(), claim, session)) {
                Optional<Match> match = oracle.recognise(position, effort);
                if (match.isEmpty()) {
                    return Optional.empty();
                }
                HeapTable table = oracle.tableWithPeriod(match.get().game(), effort);
                if (table.period().isEmpty()) {
                    return Optional.of(new ProofResult.Nothing(noPeriod(match.get(), table)));
                }
                games.add(new PeriodProof.Solved(position, match.get(), table));
            }
            return games.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new PeriodProof(arena, oracle.form(), claim, effort, games).settle());
        } catch (OutOfReach e) {
            return Optional.empty();
        } catch (LimitReached e) {
            e.rethrowIfStop();
            return Optional.empty();
        }
    }

    private static String noPeriod(Match match, HeapTable table) {
        return "the rules are " + match.words()
                + (match.game().isOctal()
                        ? ", and its first " + Words.count(table.size(), "value") + " prove no period"
                        : ", for which no period is known");
    }
}
