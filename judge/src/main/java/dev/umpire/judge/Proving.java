package dev.umpire.judge;

import dev.umpire.judge.program.CannotJudge;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Checks claims on a thread of its own, while a program is running. */
final class Proving {
    /** Where only a proof will do, search beyond the first cases adds nothing. */
    private static final CheckOptions FOR_PROOFS = CheckOptions.DEFAULT.effort(50_000_000);

    /**
     * A claim that gives the answer for some large inputs.
     *
     * @param needsNoDraws whether it gives more once it is known that no input is a draw
     * @param canBeNamed whether {@code --against} would accept it
     */
    record Candidate(Formula formula, boolean needsNoDraws, boolean canBeNamed) {}

    /** The verdicts in the file's order, and whether it is proved that no input is a draw. */
    record Outcome(Map<Candidate, Verdict> verdicts, boolean hasNoDraws) {}

    private final FutureTask<Outcome> task;
    private final Thread thread;

    Proving(GameFile file, List<Candidate> candidates) {
        task = new FutureTask<>(() -> check(file, candidates));
        thread = DeepStack.thread(task);
        thread.start();
    }

    /** The outcome, or empty if it takes longer. Either way the work has ended on return. */
    Optional<Outcome> await(Duration patience) {
        try {
            TimeUnit.MILLISECONDS.timedJoin(thread, patience.toMillis());
            if (task.isDone()) {
                return Optional.of(DeepStack.await(task, () -> {}));
            }
            thread.interrupt();
            // Z3 is native code, which must not be left running while the JVM exits.
            thread.join();
            return Optional.empty();
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new CannotJudge("judging was interrupted");
        }
    }

    static List<Verdict> verdicts(GameFile file, List<Claim> claims, CheckOptions options) {
        if (claims.isEmpty()) {
            return List.of();
        }
        GameReport report = file.checkOnly(claims, options);
        if (report.claims().size() < claims.size()) {
            throw new InvalidGame(report.diagnostics());
        }
        return report.claims().stream().map(ClaimResult::verdict).toList();
    }

    private static Outcome check(GameFile file, List<Candidate> candidates) {
        List<Verdict> found = verdicts(
                file, candidates.stream().map(each -> each.formula().claim()).toList(), FOR_PROOFS);
        Map<Candidate, Verdict> verdicts = new LinkedHashMap<>();
        boolean drawsMatter = false;
        for (int i = 0; i < found.size(); i++) {
            verdicts.put(candidates.get(i), found.get(i));
            drawsMatter |= candidates.get(i).needsNoDraws() && found.get(i) instanceof Verdict.Proved;
        }
        return new Outcome(verdicts, drawsMatter && hasNoDraws(file));
    }

    /** A proof of {@code wins == ...} does not tell a loss from endless play, so this takes another. */
    private static boolean hasNoDraws(GameFile file) {
        Rules rules = file.typed().stated();
        // The language allows neither endings nor loops in a game of sums.
        return rules.mechanics().splits()
                || rules.mechanics().sum().isPresent()
                || verdicts(file, List.of(noDraw(rules)), FOR_PROOFS).get(0) instanceof Verdict.Proved;
    }

    private static Claim noDraw(Rules rules) {
        Span span = rules.answer().span();
        List<Expr> sides = List.of(
                new Expr.Query(Term.WINNER, rules.start(), span), new Expr.Constant(rules.player(Rules.DRAW), span));
        Expr condition = new Expr.Apply(Op.NOT_EQUAL, sides, ValueType.BOOL, span);
        return new Claim(
                "no draw", "", Claim.Expectation.TRUE, Map.of(), List.of(), condition, true, Optional.empty(), span);
    }
}
