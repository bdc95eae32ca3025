package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.prover.Provers;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The check of one reading of a file: its samples, then its claims. It keeps what it has found. */
public final class ReadingCheck {
    /** After a stop, the claims that remain in a reading under way share this many steps: about half a second. */
    private static final long STEPS_AFTER_STOP = 100_000_000;

    private final Rules rules;
    private final List<Sample> official;
    private final List<FileClaim> asked;
    private final List<Cap> upto;
    private final CheckOptions options;
    private final Diagnostics diagnostics;
    private final List<SampleResult> samples = new ArrayList<>();
    private final List<ClaimResult> claims = new ArrayList<>();
    private int samplesDone;
    private BiFunction<Arena, Consumer<Diagnostic>, List<SampleResult>> moreSamples = (unused, errors) -> List.of();

    ReadingCheck(Rules rules, List<Cap> upto, CheckOptions options, List<Diagnostic> warnings) {
        this(rules, rules.samples(), rules.claims(), upto, options, warnings);
    }

    /** Checks only these samples and claims. The file's other claims still serve the prover as hints. */
    ReadingCheck(
            Rules rules,
            List<Sample> official,
            List<FileClaim> asked,
            List<Cap> upto,
            CheckOptions options,
            List<Diagnostic> warnings) {
        this.rules = rules;
        this.official = official;
        this.asked = asked;
        this.upto = upto;
        this.options = options;
        diagnostics = new Diagnostics(warnings);
    }

    /** Has the check take more samples after the file's own, from a source that reports its errors. Call it first. */
    public void addSamples(BiFunction<Arena, Consumer<Diagnostic>, List<SampleResult>> source) {
        moreSamples = source;
    }

    /** The names of the claims that the report will hold. */
    public List<String> claimNames() {
        return asked.stream().map(FileClaim::name).toList();
    }

    /** The file's name without its folder, and the reading. */
    String name() {
        return Narration.underReading(rules.source().name().replaceFirst("(?s).*/", ""), rules.reading());
    }

    GameReport run(Budget budget) {
        carryOn(budget, () -> false, known -> {});
        return report();
    }

    /**
     * Checks what is not yet known, and says whether it came to the end.
     *
     * @param needsMoreRoom asked after each sample and claim: whether to drop that result and return, to be called again
     * @param known given the report so far, once the samples are done and after each claim
     */
    boolean carryOn(Budget budget, BooleanSupplier needsMoreRoom, Consumer<GameReport> known) {
        var provers = new Provers(rules, budget, options.shortcuts());
        Arena arena = provers.arena();
        boolean isFromTheStart = samplesDone == 0 && claims.isEmpty();
        boolean hasBegun = StopSignal.current().reason().isEmpty();
        try {
            if (hasBegun) {
                arena.prepare(asked);
            }
            var check = new ClaimCheck(provers, arena.caps(upto), options, diagnostics);
            var sampling = new SampleCheck(arena, options.effort(), diagnostics);
            for (; samplesDone < official.size(); samplesDone++) {
                Optional<SampleResult> result = sampling.check(official.get(samplesDone));
                if (needsMoreRoom.getAsBoolean()) {
                    return false;
                }
                result.ifPresent(samples::add);
            }
            List<SampleResult> more = moreSamples.apply(arena, diagnostics::add);
            if (needsMoreRoom.getAsBoolean()) {
                return false;
            }
            samples.addAll(more);
            moreSamples = (unused, errors) -> List.of();
            for (FileClaim claim : asked.subList(claims.size(), asked.size())) {
                known.accept(report());
                Verdict verdict = StopSignal.current()
                        .reason()
                        .map(why -> check.afterStop(claim, why, hasBegun ? STEPS_AFTER_STOP / asked.size() : 0))
                        .orElseGet(() -> Activity.during(() -> "claim " + claim.name(), () -> check.settle(claim)));
                if (needsMoreRoom.getAsBoolean()) {
                    return false;
                }
                claims.add(Expectations.judge(arena, claim, verdict));
            }
            if (isFromTheStart) {
                warnOfIdleMoves(arena);
            }
        } catch (InvalidGame invalid) {
            invalid.diagnostics().forEach(diagnostics::add);
        }
        return true;
    }

    /** What is known by now. */
    GameReport report() {
        return new GameReport(
                rules.source().name(),
                rules.title(),
                rules.reading(),
                rules.words(),
                samples,
                claims,
                diagnostics.all());
    }

    private void warnOfIdleMoves(Arena arena) {
        for (Move move : arena.game().idleMoves()) {
            diagnostics.add(move.span()
                    .warning("this move never applied anywhere in the search", "check its range and its conditions"));
        }
    }
}
