package dev.umpire.verifier.compare;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.periods.HeapOracle;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every reading of a file, checked, and each two held against each other.
 *
 * @param reports one for each reading, the stated one first
 * @param errors those met while holding readings against each other
 */
public record Readings(List<GameReport> reports, List<Pairing> pairings, List<Diagnostic> errors) {
    /** Compares the readings of a file. Those that these reports already cover are not checked again. */
    public static Readings compare(GameFile file, CheckOptions options, List<GameReport> known) {
        List<Rules> readings = file.typed().readings();
        Map<String, GameReport> reports = new HashMap<>();
        known.forEach(report -> reports.put(report.reading(), report));
        Checks.run(
                readings.stream()
                        .filter(rules -> !reports.containsKey(rules.reading()))
                        .flatMap(rules -> Checks.of(file, options.reading(rules.reading())).stream())
                        .toList(),
                report -> reports.put(report.reading(), report));
        List<Diagnostic> errors = new ArrayList<>();
        List<Pairing> pairings = DeepStack.call(() -> pair(readings, file.caps(options.upto()), options, errors));
        return new Readings(
                readings.stream()
                        .map(rules -> Objects.requireNonNull(reports.get(rules.reading())))
                        .toList(),
                pairings,
                errors);
    }

    private static List<Pairing> pair(
            List<Rules> readings, List<Cap> upto, CheckOptions options, List<Diagnostic> errors) {
        var budget = new Budget();
        List<Arena> arenas = readings.stream()
                .map(rules -> HeapOracle.arena(rules, budget, options.shortcuts()))
                .toList();

        List<Pairing> pairings = new ArrayList<>();
        for (int i = 0; i < arenas.size(); i++) {
            for (Arena other : arenas.subList(i + 1, arenas.size())) {
                if (budget.isCrowded()) {
                    arenas.forEach(arena -> arena.game().forget());
                }
                Arena one = arenas.get(i);
                pairings.add(new PairSearch(one, other, one.caps(upto)).run(options.effort(), errors::add));
            }
        }
        return pairings;
    }

    /** The readings under which some sample fails. */
    public List<String> ruledOut() {
        return reports.stream()
                .filter(report -> report.samples().stream().anyMatch(SampleResult::failed))
                .map(GameReport::reading)
                .toList();
    }

    /** The warnings and errors of all the work, each place once. */
    public List<Diagnostic> diagnostics() {
        Set<List<Object>> places = new HashSet<>();
        return Stream.concat(reports.stream().flatMap(report -> report.diagnostics().stream()), errors.stream())
                .filter(each -> places.add(List.of(each.isError(), each.line(), each.column())))
                .toList();
    }

    /** That readings differ is what was asked, so only the checks, an undecided pair and errors count. */
    public Status status() {
        Status status = !errors.isEmpty()
                ? Status.BAD_INPUT
                : pairings.stream().anyMatch(Pairing.Undecided.class::isInstance)
                        ? Status.UNDECIDED
                        : Status.AS_EXPECTED;
        return reports.stream().map(GameReport::status).reduce(status, Status::and);
    }
}
