package dev.umpire.verifier.oracle;

import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** The verdicts on the claims that could answer. They are found on a thread of their own, while other work goes on. */
final class ClaimStandings implements AutoCloseable {
    /** Where only a proof will do, search beyond the first cases adds nothing. */
    static final CheckOptions FOR_PROOFS =
            CheckOptions.DEFAULT.effort(50_000_000).effortBindsCaps(true);

    /** A claim that is taken on the user's word gets the usual effort, however high its caps are. */
    static final CheckOptions FOR_NAMED = CheckOptions.DEFAULT.effortBindsCaps(true);

    private final FutureTask<List<Verdict>> task;
    private final Thread thread;

    ClaimStandings(GameFile file, List<FileClaim> claims, CheckOptions options) {
        task = new FutureTask<>(() -> check(file, claims, options));
        thread = DeepStack.thread(task);
        thread.start();
    }

    /** Waits for the verdicts, which are in the order of the claims. */
    List<Verdict> await() {
        List<Verdict> verdicts = DeepStack.await(task, thread::interrupt);
        StopSignal.check();
        return verdicts;
    }

    /** The verdict on "no input is a draw". A proof of {@code wins == ...} does not tell a loss from endless play. */
    static Verdict noDraws(GameFile file) {
        Rules rules = file.typed().stated();
        Span span = rules.answer().span();
        Expr condition = Exprs.test(
                Op.NOT_EQUAL,
                new Expr.Query(Term.WINNER, rules.start(), span),
                new Expr.Constant(rules.player(Rules.DRAW), span));
        var claim = new FileClaim(
                "no draw",
                "",
                FileClaim.Expectation.TRUE,
                Map.of(),
                List.of(),
                condition,
                true,
                Optional.empty(),
                span);
        return check(file, List.of(claim), FOR_PROOFS).get(0);
    }

    /** Whether an ending, or a level score, can give a draw. Endless play can too, but does not show in the rules. */
    static boolean endsInDraws(Rules rules) {
        Stream<Expr> said = Stream.concat(
                rules.mechanics().endings().stream().flatMap(ending -> ending.expressions().stream()),
                rules.defs().values().stream().map(Def::body));
        return rules.mechanics().isScoring()
                || rules.mechanics().endings().stream().anyMatch(ending -> ending.kind() == Ending.Kind.DRAW)
                || Stream.concat(said, rules.start().lets().stream().map(Clause.Let::value))
                        .flatMap(expr -> Uses.within(expr).stream())
                        .anyMatch(expr -> expr instanceof Expr.Constant constant
                                && constant.value().equals(rules.player(Rules.DRAW)));
    }

    private static List<Verdict> check(GameFile file, List<FileClaim> claims, CheckOptions options) {
        if (claims.isEmpty()) {
            return List.of();
        }
        GameReport report = file.checkOnly(claims, options);
        StopSignal.check();
        if (report.claims().size() < claims.size()) {
            throw new InvalidGame(report.diagnostics());
        }
        return report.claims().stream().map(ClaimResult::verdict).toList();
    }

    /** Ends the work and waits for that: Z3 is native code, which must not be left running while the JVM exits. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
