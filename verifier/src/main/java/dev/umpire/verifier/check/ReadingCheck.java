package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.verifier.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The check of one reading of a file: its samples, then its claims. */
public final class ReadingCheck {
    private final Rules rules;
    private final List<Sample> official;
    private final List<Claim> asked;
    private final List<Cap> upto;
    private final CheckOptions options;
    private final List<Diagnostic> warnings;
    private Consumer<String> watcher = note -> {};

    ReadingCheck(Rules rules, List<Cap> upto, CheckOptions options, List<Diagnostic> warnings) {
        this(rules, rules.samples(), rules.claims(), upto, options, warnings);
    }

    /** Checks only these samples and claims. The file's other claims still serve the prover as hints. */
    ReadingCheck(
            Rules rules,
            List<Sample> official,
            List<Claim> asked,
            List<Cap> upto,
            CheckOptions options,
            List<Diagnostic> warnings) {
        this.rules = rules;
        this.official = official;
        this.asked = asked;
        this.upto = upto;
        this.options = options;
        this.warnings = warnings;
    }

    /** Has long work say how far it has got, on the check's own thread. Call it before the check runs. */
    public void watch(Consumer<String> notes) {
        watcher = notes;
    }

    GameReport run(Budget budget) {
        Arena arena = HeapOracle.arena(rules, budget, options.shortcuts(), watcher);
        var diagnostics = new Diagnostics(warnings);
        List<SampleResult> samples = new ArrayList<>();
        List<ClaimResult> claims = new ArrayList<>();
        try {
            arena.prepare(asked);
            Caps caps = arena.caps(upto);
            var sampling = new SampleCheck(arena, options.effort(), diagnostics);
            official.forEach(sample -> sampling.check(sample).ifPresent(samples::add));
            List<Verdict> verdicts = settle(arena, caps, diagnostics);
            for (int i = 0; i < verdicts.size(); i++) {
                claims.add(Expectations.judge(arena, asked.get(i), verdicts.get(i)));
            }
            warnOfIdleMoves(arena, diagnostics);
        } catch (InvalidGame invalid) {
            invalid.diagnostics().forEach(diagnostics::add);
        }
        return new GameReport(
                rules.source().name(),
                rules.title(),
                rules.reading(),
                rules.words(),
                samples,
                claims,
                diagnostics.all());
    }

    /** The verdict on each claim, in order. */
    private List<Verdict> settle(Arena arena, Caps caps, Diagnostics diagnostics) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Claim claim : asked) {
            var search = new ClaimSearch(arena, claim, caps, diagnostics);
            verdicts.add(Credit.credited(arena, () -> search.run(options.effort())));
        }
        // An error leaves its claim undecided, and a proof about unbounded ints must not hide an overflow.
        boolean hasError = diagnostics.all().stream().anyMatch(Diagnostic::isError);
        var proofs = new Proofs(arena, diagnostics);
        for (int i = 0; i < verdicts.size() && options.proofs(); i++) {
            if (!(hasError && verdicts.get(i) instanceof Verdict.Undecided)) {
                verdicts.set(i, proofs.strengthen(asked.get(i), verdicts.get(i), options.effort()));
            }
        }
        return verdicts;
    }

    private static void warnOfIdleMoves(Arena arena, Diagnostics diagnostics) {
        for (Move move : arena.game().idleMoves()) {
            diagnostics.add(move.span()
                    .warning("this move never applied anywhere in the search", "check its range and its conditions"));
        }
    }
}
