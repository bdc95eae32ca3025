package dev.umpire.verifier.report;

import dev.umpire.rules.play.Words;
import dev.umpire.rules.syntax.Span;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.narration.GridRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The lines of a report that say what a verdict rests on. */
public final class VerdictText {
    /** Sets a line under what follows a label. */
    public static final String INDENT = " ".repeat(12);

    private VerdictText() {}

    /** The verdict's word in capitals, padded to the longest. */
    public static String label(Verdict verdict) {
        return String.format(Locale.ROOT, "%-9s", verdict.word().toUpperCase(Locale.ROOT));
    }

    /** The range covered, or the counterexample and its line of play, or what stopped the search. Not indented. */
    public static List<String> details(Verdict verdict) {
        List<String> lines = new ArrayList<>();
        if (verdict instanceof Verdict.Proved proved
                && (proved.certificate().isPresent() || proved.automata().isPresent())) {
            lines.add("by " + proved.proof());
            if (proved.cases() > 0) {
                lines.add(Words.count(proved.cases(), "case") + " also by search: " + proved.range());
            }
        } else if (verdict instanceof Verdict.Proved proved) {
            lines.add(covered(verdict, proved.range()));
        } else if (verdict instanceof Verdict.Holds holds) {
            lines.add(covered(verdict, holds.range()));
            holds.whyNotProved().ifPresent(reason -> lines.add("not proved: " + reason));
        } else if (verdict instanceof Verdict.Refuted refuted) {
            Counterexample found = refuted.counterexample();
            var at = new StringJoiner(", ", "at ", ": ").setEmptyValue("");
            found.values().forEach((name, value) -> at.add(name + " = " + value));
            lines.add(at + found.reason());
            lines.addAll(GridRows.of(found.values()));
            if (!found.smallest()) {
                lines.add("found by " + verdict.method() + "; not known to be the smallest");
            }
            found.play().ifPresent(play -> lines.addAll(play(play)));
        } else if (verdict instanceof Verdict.Undecided undecided) {
            lines.add(undecided.reason());
            undecided.play().ifPresent(play -> lines.addAll(play(play)));
        }
        return lines;
    }

    /** One line a step, with dots where steps are left out. */
    public static List<String> play(Play play) {
        int width = play.steps().stream()
                .mapToInt(step -> Span.width(step.player()))
                .max()
                .orElse(1);
        List<String> lines = new ArrayList<>();
        long last = 0;
        for (Play.Step step : play.steps()) {
            if (step.number() != last + 1) {
                lines.add("...");
            }
            last = step.number();
            lines.add(last + ". " + Columns.padded(step.player(), width + 2) + step.action());
        }
        play.note().ifPresent(lines::add);
        return lines;
    }

    private static String covered(Verdict verdict, String range) {
        return Words.count(verdict.cases(), "case") + " by " + verdict.method() + ": " + range;
    }
}
