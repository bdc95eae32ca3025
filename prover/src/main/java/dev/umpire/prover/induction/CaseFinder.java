package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import java.util.ArrayList;
import java.util.List;

/** Looks for a case of a claim that search has met none of. Z3 offers values, and evaluation says if they are one. */
public final class CaseFinder {
    private static final int MOST_OFFERS = 40;

    private CaseFinder() {}

    /** False also if the claim cannot be translated, or Z3 cannot be loaded. */
    public static boolean findsCase(Arena arena, FileClaim claim, long steps) {
        try (var session = new Session(Session.ALLOWANCE / 5)) {
            ClaimFormulas draft = new Drafts(
                            arena.rules(), claim, new Coordinates(arena.rules().mechanics(), new Names()))
                    .first();
            List<Formula> symbols = draft.symbols();
            List<Formula> offered = new ArrayList<>();
            while (offered.size() < MOST_OFFERS) {
                var none = new Obligation("there is no other case", List.of(draft.cases()), or(offered));
                if (!(session.probe(none) instanceof Decision.Broken some)) {
                    return false;
                }
                var suspects = new Suspects(session, draft);
                suspects.add(draft, some);
                if (new Confirmation(arena, claim).includesCase(suspects.cases(), steps / MOST_OFFERS)) {
                    return true;
                }
                offered.add(equal(symbols, some.numbers(symbols)));
            }
            return false;
        } catch (OutOfReach e) {
            return false;
        }
    }
}
