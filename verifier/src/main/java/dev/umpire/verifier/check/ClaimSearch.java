package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.AnyOrder;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.narration.Narrator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tries one claim's cases in order, until one is false, none is left, or a limit is reached. Run it once. */
final class ClaimSearch {
    static final String METHOD = "search";

    private final Arena arena;
    private final FileClaim claim;
    private final Caps caps;
    private final Diagnostics diagnostics;
    private final Coverage coverage;
    private final List<Variable> variables;

    /** The walk that the verdict rests on. */
    private CaseWalk walk;

    private Optional<Scout> scout = Optional.empty();
    private boolean capped = true;
    private boolean metEveryCase;

    ClaimSearch(Arena arena, FileClaim claim, Caps caps, Diagnostics diagnostics) {
        this.arena = arena;
        this.claim = claim;
        this.caps = caps;
        this.diagnostics = diagnostics;
        coverage = Coverage.ofClaim(arena.rules(), claim, caps);
        walk = new CaseWalk(arena, claim, coverage.clipping());
        variables = walk.variables();
    }

    /** The verdict. A claim with caps is searched up to them, however long that takes, unless the options say not. */
    Verdict run(CheckOptions options) {
        Budget budget = arena.budget();
        try {
            capped = !options.effortBindsCaps()
                    && budget.within(options.effort(), () -> caps.bind(claim, arena.rules(), arena.evaluator()));
            boolean refuted = Activity.during(
                    this::progress, () -> budget.within(capped ? Long.MAX_VALUE : options.effort(), () -> isRefuted()));
            if (!refuted) {
                return afterEveryCase();
            }
            Map<String, Value> at = walk.values();
            walk.close();
            // Saying why takes about as much work as the last case did, so it is not charged to the effort.
            return new Verdict.Refuted(
                    walk.cases() + 1,
                    METHOD,
                    Refutation.of(arena, claim, walk.bindings(), at, true, options.showsPlay()));
        } catch (LimitReached stop) {
            return afterLimit(stop);
        } catch (EvaluationError error) {
            return undecided(diagnostics.stoppedBy(error, claim, walk.values()), Optional.empty());
        } finally {
            walk.close();
        }
    }

    /** Whether every case within the caps was tried, and held. There may have been none. */
    boolean metEveryCase() {
        return metEveryCase;
    }

    Coverage coverage() {
        return coverage;
    }

    private boolean isRefuted() {
        if (!AnyOrder.suits(arena, claim, caps)) {
            return walk.findsFalseCase();
        }
        return AnyOrder.trial(arena, walk::findsFalseCase).orElseGet(() -> {
            walk.close();
            if (holdsInAnyOrder()) {
                return false;
            }
            walk = new CaseWalk(arena, claim, coverage.clipping());
            return walk.findsFalseCase();
        });
    }

    private boolean holdsInAnyOrder() {
        AnyOrder all = AnyOrder.of(arena, claim, caps);
        var ahead = new Scout(arena, claim, caps, all);
        scout = Optional.of(ahead);
        try (ahead) {
            Optional<Long> count = all.countIfAllHold(coverage.clipping());
            count.ifPresent(walk::allHold);
            return count.isPresent();
        } catch (LimitReached stop) {
            walk = furthest();
            throw stop;
        } finally {
            scout = Optional.empty();
        }
    }

    private CaseWalk furthest() {
        return scout.map(Scout::walk)
                .filter(each -> each.cases() > walk.cases())
                .orElse(walk);
    }

    private String progress() {
        Map<String, Value> last = furthest().lastTrue();
        return (last.isEmpty() ? "first case" : "reached " + Words.values(last)) + coverage.capsInForce();
    }

    private Verdict afterEveryCase() {
        metEveryCase = true;
        long cases = walk.cases();
        if (cases == 0) {
            String within = coverage.isWhole()
                    ? ""
                    : " with " + (coverage.clipping().leftNothingOut() ? "a " : "") + coverage.bounds();
            return undecided("it has no case" + within, Optional.empty());
        }
        if (coverage.isWhole()) {
            return new Verdict.Proved(
                    cases,
                    METHOD,
                    variables.isEmpty() ? "the only one" : "every case within the limits",
                    "every case was tried");
        }
        return new Verdict.Holds(cases, METHOD, "every " + coverage.bounds(), Optional.empty());
    }

    private Verdict afterLimit(LimitReached stop) {
        long cases = walk.cases();
        boolean runsAway = cases < Narration.FEW_CASES
                && (stop.limit() == LimitReached.Limit.EVALUATION || Narration.runsAway(stop));
        String stopped = stop.getMessage() + Words.at(walk.values());
        if (capped || cases == 0 || runsAway || stop.isStop()) {
            String reached = cases == 0 ? "" : ", after " + Words.count(cases, "case") + " that held";
            // Where a run happened to be stopped says nothing, unless play there seems never to end.
            boolean showsLine = !stop.isStop() || runsAway;
            return undecided(
                    stopped + reached, showsLine ? new Narrator(arena).runaway(stop.trail()) : Optional.empty());
        }
        String range = coverage.upTo("case", walk.lastTrue());
        return new Verdict.Holds(
                cases,
                METHOD,
                stop.limit() == LimitReached.Limit.EFFORT ? range : range + "; then " + stopped,
                Optional.empty());
    }

    private Verdict undecided(String reason, Optional<Play> play) {
        return new Verdict.Undecided(walk.cases(), METHOD, reason, play);
    }
}
