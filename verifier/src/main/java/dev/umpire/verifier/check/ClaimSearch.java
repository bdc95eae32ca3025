package dev.umpire.verifier.check;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.ClaimCases;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.narration.Narrator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tries one claim's cases in order, until one is false, none is left, or a limit is reached. */
final class ClaimSearch {
    private static final String METHOD = "search";
    private static final int STEPS_A_CASE = 30;

    /** Effort is promised to suffice for this many small cases, so fewer suggest rules that run away. */
    private static final int FEW_CASES = 1000;

    private final Arena arena;
    private final Claim claim;
    private final Caps caps;
    private final Diagnostics diagnostics;
    private final Clipping clipping;
    private final ClaimCases walk;
    private final List<Variable> variables;

    private final Value[] lastTrue;
    private long cases;

    ClaimSearch(Arena arena, Claim claim, Caps caps, Diagnostics diagnostics) {
        this.arena = arena;
        this.claim = claim;
        this.caps = caps;
        this.diagnostics = diagnostics;
        clipping = new Clipping(caps);
        walk = new ClaimCases(arena, claim, clipping);
        variables = walk.variables();
        lastTrue = new Value[variables.size()];
    }

    Verdict run(long effort) {
        if (claim.meaningless().isPresent()) {
            return undecided(
                    "it cannot be asked in this reading: " + claim.meaningless().get(), Optional.empty());
        }
        boolean capped = true;
        try (walk) {
            arena.budget().allow(effort);
            capped = caps.bind(claim, arena.rules(), arena.evaluator());
            arena.budget().allow(capped ? Long.MAX_VALUE : effort);
            if (!arena.withinMemory(() -> walk.until(this::isFalse))) {
                return afterEveryCase();
            }
            Map<String, Value> at = walk.values();
            walk.close();
            // Saying why takes about as much work as the last case did, and must not cost the verdict.
            arena.budget().allow(Long.MAX_VALUE);
            return new Verdict.Refuted(cases + 1, METHOD, Refutation.of(arena, claim, walk.bindings(), at, true));
        } catch (LimitReached stop) {
            return afterLimit(stop, capped);
        } catch (EvaluationError error) {
            return undecided(diagnostics.stoppedBy(error, claim, walk.values()), Optional.empty());
        } finally {
            arena.budget().allow(Long.MAX_VALUE);
        }
    }

    private boolean isFalse() {
        arena.budget().spend(STEPS_A_CASE);
        if (!arena.isTrue(claim.condition(), walk.bindings())) {
            return true;
        }
        cases++;
        for (int i = 0; i < lastTrue.length; i++) {
            lastTrue[i] = walk.bindings().get(variables.get(i));
        }
        return false;
    }

    private Verdict afterEveryCase() {
        if (cases == 0) {
            return undecided(
                    clipping.leftNothingOut()
                            ? "it has no case"
                            : "it has no case with " + String.join(", ", clipping.describe(variables)),
                    Optional.empty());
        }
        if (clipping.leftNothingOut()) {
            return new Verdict.Proved(
                    cases,
                    METHOD,
                    variables.isEmpty() ? "the only one" : "every case within the limits",
                    "every case was tried");
        }
        return new Verdict.Holds(
                cases, METHOD, "every " + String.join(", ", clipping.describe(variables)), Optional.empty());
    }

    private Verdict afterLimit(LimitReached stop, boolean capped) {
        boolean runsAway =
                cases < FEW_CASES && (stop.limit() == LimitReached.Limit.EVALUATION || Narration.runsAway(stop));
        String stopped = stop.getMessage() + Words.at(walk.values());
        if (capped || cases == 0 || runsAway || stop.limit() == LimitReached.Limit.INTERRUPT) {
            String reached = cases == 0 ? "" : ", after " + Words.count(cases, "case") + " that held";
            return undecided(stopped + reached, new Narrator(arena).runaway(stop.trail()));
        }
        var last = new LinkedHashMap<String, Value>();
        for (int i = 0; i < lastTrue.length; i++) {
            last.put(variables.get(i).name(), lastTrue[i]);
        }
        List<String> capsMet = clipping.describe(variables);
        String range = "every case " + (capsMet.isEmpty() ? "" : "with " + String.join(", ", capsMet) + " ")
                + "in order up to " + Words.values(last);
        return new Verdict.Holds(
                cases,
                METHOD,
                stop.limit() == LimitReached.Limit.EFFORT ? range : range + "; then " + stopped,
                Optional.empty());
    }

    private Verdict undecided(String reason, Optional<Play> play) {
        return new Verdict.Undecided(cases, METHOD, reason, play);
    }
}
