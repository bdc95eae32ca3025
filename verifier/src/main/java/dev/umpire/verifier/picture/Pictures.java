package dev.umpire.verifier.picture;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The pictures of one reading of a game. A picture is a courtesy: each gets a small effort, and one that a limit or an
 * error cuts short shows what was reached, or is left out.
 *
 * @param strips by the name of the claim
 * @param drawings those of each refuted claim, by its name
 */
public record Pictures(Optional<Chart> chart, Map<String, Strip> strips, Map<String, List<Drawing>> drawings) {
    public static final Pictures NONE = new Pictures(Optional.empty(), Map.of(), Map.of());

    /** About half a second. */
    private static final long EFFORT = 150_000_000;

    /** A chart if the game has one, drawings or a strip for each refuted claim, and failing all a strip for one that stands. */
    public static Pictures of(GameFile file, CheckOptions options, GameReport report) {
        return DeepStack.call(() -> {
            // Several games are drawn side by side.
            var budget = new Budget(Budget.defaultBytes() / Runtime.getRuntime().availableProcessors());
            var arena = new Arena(file.typed().reading(report.reading()), budget, options.shortcuts());
            if (report.diagnostics().stream().anyMatch(Diagnostic::isError)
                    || StopSignal.current().reason().isPresent()) {
                return NONE;
            }
            return draw(file, arena, arena.caps(file.caps(options.upto())), report);
        });
    }

    private static Pictures draw(GameFile file, Arena arena, Caps caps, GameReport report) {
        Optional<Chart> chart = ValueChart.of(arena, caps).or(() -> OutcomeMap.of(arena, caps));
        Map<String, Strip> strips = new HashMap<>();
        Map<String, List<Drawing>> drawings = new HashMap<>();
        for (FileClaim claim : arena.rules().claims()) {
            if (report.claim(claim.name()).verdict() instanceof Verdict.Refuted refuted) {
                gather(
                        arena,
                        () -> drawings.put(
                                claim.name(), CaseDrawings.of(arena, file.typed(), claim, refuted.counterexample())));
                // Beside a drawing, a strip of long lists spelt out would add little.
                if (drawings.getOrDefault(claim.name(), List.of()).isEmpty()) {
                    StripSearch.of(arena, caps, claim, true).ifPresent(strip -> strips.put(claim.name(), strip));
                }
            }
        }
        for (FileClaim claim : arena.rules().claims()) {
            Verdict verdict = report.claim(claim.name()).verdict();
            if (chart.isEmpty()
                    && strips.isEmpty()
                    && drawings.values().stream().allMatch(List::isEmpty)
                    && (verdict instanceof Verdict.Holds || verdict instanceof Verdict.Proved)) {
                StripSearch.of(arena, caps, claim, false).ifPresent(strip -> strips.put(claim.name(), strip));
            }
        }
        return new Pictures(chart, strips, drawings);
    }

    /** Runs work that gathers a picture's data, as far as it gets. */
    static void gather(Arena arena, Runnable work) {
        try {
            arena.budget()
                    .runWithin(
                            EFFORT,
                            () -> arena.withinMemory(() -> {
                                work.run();
                                return true;
                            }));
        } catch (LimitReached | EvaluationError stop) {
            // The picture shows what was gathered by then.
        }
    }
}
