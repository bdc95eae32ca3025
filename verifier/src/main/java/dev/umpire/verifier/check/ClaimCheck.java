package dev.umpire.verifier.check;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.Provers;
import dev.umpire.rules.Activity;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.Verdict;
import java.util.Optional;

/** Settles the claims of one reading, each by search and then by proof. */
final class ClaimCheck {
    private final Provers provers;
    private final Arena arena;
    private final Caps caps;
    private final CheckOptions options;
    private final Diagnostics diagnostics;

    ClaimCheck(Provers provers, Caps caps, CheckOptions options, Diagnostics diagnostics) {
        this.provers = provers;
        arena = provers.arena();
        this.caps = caps;
        this.options = options;
        this.diagnostics = diagnostics;
    }

    /** The verdict. If the run is stopped, it is either what a whole run gives, or undecided. */
    Verdict settle(FileClaim claim) {
        if (claim.meaningless().isPresent()) {
            return undecided(
                    0,
                    "it cannot be asked in this reading: " + claim.meaningless().get());
        }
        var search = new ClaimSearch(arena, claim, caps, diagnostics);
        Verdict searched = Credit.credited(arena, () -> search.run(options));
        // An error leaves its claim undecided, and a proof about unbounded ints must not hide an overflow.
        boolean isHopeless = searched instanceof Verdict.Undecided
                && (diagnostics.hasError()
                        || (search.metEveryCase() && search.coverage().isWhole()));
        if (isFinal(searched) || isHopeless) {
            return searched;
        }
        try {
            StopSignal.check();
            Verdict verdict = Activity.during(() -> "proving", () -> beyondSearch(claim, search, searched));
            if (!isFinal(verdict)) {
                StopSignal.check();
            }
            return verdict;
        } catch (LimitReached stop) {
            return searched instanceof Verdict.Holds holds
                    ? undecided(
                            holds.cases(),
                            stop.getMessage() + " during the proof, after " + Words.count(holds.cases(), "case")
                                    + " that held: " + holds.range())
                    : searched;
        }
    }

    /**
     * The verdict on a claim whose turn had not come when the run was stopped. It gets a few steps all the same, so that
     * a slow claim does not hide that a later one fails at once.
     */
    Verdict afterStop(FileClaim claim, String reason, long steps) {
        if (steps > 0 && claim.meaningless().isEmpty()) {
            var search = new ClaimSearch(arena, claim, caps, diagnostics);
            Verdict searched = new StopSignal()
                    .govern(() ->
                            arena.budget().within(steps, () -> Credit.credited(arena, () -> search.run(options))));
            if (isFinal(searched)) {
                return searched;
            }
        }
        return undecided(0, reason + " before this claim's turn");
    }

    private Verdict beyondSearch(FileClaim claim, ClaimSearch search, Verdict searched) {
        Verdict verdict = options.proofs()
                ? new Proofs(provers, diagnostics).strengthen(claim, searched, options.effort())
                : searched;

        if (verdict instanceof Verdict.Holds
                && search.metEveryCase()
                && new CaseCensus(provers, claim, options).showsNoneBeyond(caps, search.coverage(), searched.cases())) {
            return new Verdict.Proved(
                    searched.cases(),
                    searched.method(),
                    "every case within the limits",
                    "every case was tried, since none lies beyond the caps");
        }
        return verdict;
    }

    private static boolean isFinal(Verdict verdict) {
        return verdict instanceof Verdict.Proved || verdict instanceof Verdict.Refuted;
    }

    private static Verdict undecided(long cases, String reason) {
        return new Verdict.Undecided(cases, ClaimSearch.METHOD, reason, Optional.empty());
    }
}
