package dev.umpire.verifier.report;

import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.check.SampleResult;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The {@code umpire explain} command that shows a position, quoted for a POSIX shell. */
public final class ExplainLine {
    private static final Pattern SAFE = Pattern.compile("[\\p{L}\\p{N}_./,:+-][\\p{L}\\p{N}_./,:+=-]*");

    private static final int LONGEST = 2000;

    private ExplainLine() {}

    public static String of(String file, String reading, List<String> arguments) {
        var line = new StringJoiner(" ", "umpire explain ", "");
        line.add(quoted(file.startsWith("-") ? "./" + file : file));
        arguments.forEach(argument -> line.add(quoted(argument)));
        if (!reading.equals(Rules.STATED)) {
            line.add("--reading").add(quoted(reading));
        }
        return line.toString();
    }

    /** The command for a claim's counterexample, if it has one that arguments can name. */
    public static Optional<String> of(GameReport report, ClaimResult claim) {
        return claim.verdict() instanceof Verdict.Refuted refuted
                        && !refuted.counterexample().replay().isEmpty()
                ? Optional.of(of(
                        report.file(),
                        report.reading(),
                        refuted.counterexample().replay()))
                : Optional.empty();
    }

    /** The command for a sample, if it failed and is short enough to paste. */
    public static Optional<String> of(GameReport report, SampleResult sample) {
        return Optional.of(sample)
                .filter(each -> each.failed() && !each.input().isEmpty())
                .map(each -> of(report.file(), report.reading(), Replay.arguments(each.input())))
                .filter(line -> line.length() <= LONGEST);
    }

    public static String quoted(String word) {
        return SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
