package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.guess.Guess;
import dev.umpire.verifier.guess.GuessListener;
import dev.umpire.verifier.guess.GuessReport;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.report.VerdictText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What guessing finds, for a terminal, as it is found. Each claim has a line to itself, so that it can be copied. */
public final class GuessText implements GuessListener {

    /** With fewer cases than this, the lack of them is why nothing fits. */
    private static final int FEW_CASES = 10;

    private final Rules rules;
    private final Console console;
    private final PrintWriter out;
    private boolean hasTitle;

    public GuessText(Rules rules, Console console) {
        this.rules = rules;
        this.console = console;
        out = console.out();
    }

    @Override
    public void proposed(String statement) {
        paragraph(statement);
        out.flush();
    }

    @Override
    public void checked(Guess guess) {
        List<String> lines = new ArrayList<>(VerdictText.details(guess.verdict()));
        lines.add("fitted to " + Words.count(guess.fitted(), "case") + ", then tested on "
                + Words.count(guess.tested(), "larger one"));
        out.println("  " + console.paint(colour(guess.verdict()), VerdictText.label(guess.verdict())) + " "
                + lines.remove(0));
        lines.forEach(line -> out.println(VerdictText.INDENT + line));
    }

    /** Prints what is left to say once every guess has been checked. */
    public void finish(GuessReport report) {
        if (report.guesses().isEmpty()) {
            paragraph(nothing(report));
        }
        report.automaton().ifPresent(automaton -> {
            paragraph("The game is solved, by " + automaton + ".");
            out.println(
                    "The automaton is proved from the rules. `umpire solve`, `explain` and `judge` use it beyond the reach of search.");
        });
        if (!report.slices().isEmpty()) {
            paragraph("These fit the first cases of one slice each, and have not been checked:");
            report.slices().forEach(claim -> out.println("  " + claim));
        }
        report.periodicity()
                .ifPresent(periodicity -> paragraph(String.join(System.lineSeparator(), period(report, periodicity))));
    }

    private void paragraph(String text) {
        if (!hasTitle) {
            out.println(console.paint(Colour.BOLD, Narration.underReading(rules.title(), rules.reading())));
            hasTitle = true;
        }
        out.println();
        out.println(text);
    }

    private static String nothing(GuessReport report) {
        String solved = Words.count(report.cases(), "case");
        if (report.isStopped()) {
            return "No formula yet: " + report.obstacle().orElseThrow() + ", after search had solved " + solved + ".";
        }
        if (report.automaton().isPresent()) {
            return "No short formula was found for `" + report.subject() + "` in " + solved + ".";
        }
        if (report.cases() < FEW_CASES) {
            return "Nothing fits: "
                    + report.obstacle()
                            .map(why -> "search solved " + solved + ", too few to guess from; " + why + ".")
                            .orElse("the game has " + solved + ", too few to guess from.");
        }
        return "Nothing fits: no short formula was found for `" + report.subject() + "` in " + solved + ", up to "
                + Words.values(report.largest()) + ".";
    }

    private static List<String> period(GuessReport report, Periodicity periodicity) {
        String basis = report.provedAs()
                .map(code -> "proved: the rules are the octal game " + code)
                .orElseGet(() -> "seen up to " + Words.values(report.largest()));
        var exceptions = new StringJoiner(", ", ": ", "").setEmptyValue("");
        periodicity.exceptions().entrySet().stream()
                .limit(Fitter.MOST_EXCEPTIONS)
                .forEach(each -> exceptions.add("G(" + each.getKey() + ") = " + each.getValue()));
        int count = periodicity.exceptions().size();
        return List.of(
                "Period " + periodicity.period()
                        + (periodicity.saltus() == 0 ? "" : " with saltus " + periodicity.saltus())
                        + ", preperiod " + periodicity.preperiod() + ", " + basis + ".",
                count == 0
                        ? "No exceptions."
                        : Words.count(count, "exception")
                                + exceptions
                                + (count > Fitter.MOST_EXCEPTIONS ? ", ...; --json lists them all." : "."));
    }

    private static Colour colour(Verdict verdict) {
        return verdict instanceof Verdict.Refuted
                ? Colour.RED
                : verdict instanceof Verdict.Undecided ? Colour.YELLOW : Colour.GREEN;
    }
}
