package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.guess.Guess;
import dev.umpire.verifier.guess.GuessReport;
import dev.umpire.verifier.narration.Narration;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What guessing found, for a terminal. Each claim has a line to itself, so that it can be copied. */
public final class GuessText {

    /** With fewer cases than this, the lack of them is why nothing fits. */
    private static final int FEW_CASES = 10;

    private GuessText() {}

    public static void print(GuessReport report, Console console) {
        PrintWriter out = console.out();
        Rules rules = report.rules();
        out.println(console.paint(Colour.BOLD, Narration.underReading(rules.title(), rules.reading())));
        for (Guess guess : report.guesses()) {
            out.println();
            out.println(guess.statement());
            List<String> lines = new ArrayList<>(VerdictText.details(guess.verdict()));
            lines.add("fitted to " + Words.count(guess.fitted(), "case") + ", then tested on "
                    + Words.count(guess.tested(), "larger one"));
            out.println("  " + console.paint(colour(guess.verdict()), VerdictText.label(guess.verdict())) + " "
                    + lines.remove(0));
            lines.forEach(line -> out.println(VerdictText.INDENT + line));
        }
        if (report.guesses().isEmpty()) {
            out.println();
            out.println(nothing(report));
        }
        report.periodicity().ifPresent(periodicity -> {
            out.println();
            period(report, periodicity).forEach(out::println);
        });
    }

    private static String nothing(GuessReport report) {
        String solved = Words.count(report.cases(), "case");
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
