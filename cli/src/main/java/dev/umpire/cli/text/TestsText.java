package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.TestSet;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.report.Columns;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The report of {@code umpire tests}: a row for each test, and then one for each program. */
public final class TestsText {
    private TestsText() {}

    public static void print(String title, String folder, TestSet set, List<Judgement> judged, Console console) {
        PrintWriter out = console.out();
        out.println(console.paint(Colour.BOLD, title) + ": "
                + Words.count(set.tests().size(), "test") + " in " + folder);
        List<List<String>> rows = new ArrayList<>();
        for (TestSet.TestFile test : set.tests()) {
            String kills = test.kills().entrySet().stream()
                    .map(kill -> kill.getKey() + " (" + kill.getValue() + ")")
                    .collect(Collectors.joining(", "));
            rows.add(List.of(
                    test.name(),
                    Words.count(test.cases(), "case"),
                    test.oracle(),
                    kills.isEmpty() ? "" : "kills " + kills));
        }
        Columns.aligned(rows).forEach(row -> out.println("  " + row.stripTrailing()));
        out.println(JudgeText.reach("Largest inputs", set.reach()));
        judged.forEach(judgement -> out.println(judgement.submission().name() + " " + fate(judgement, set) + "."));
        notes(set).forEach(note -> Excerpt.wrapped(note).forEach(out::println));
    }

    public static List<String> notes(TestSet set) {
        List<String> notes = new ArrayList<>(set.notes());
        if (set.needsChecker()) {
            notes.add("This set needs a checker: `accept` allows several outputs, and each .ans file has just one.");
        }
        return notes;
    }

    private static String fate(Judgement judgement, TestSet set) {
        int killers = set.killing(judgement.submission().name()).size();
        if (killers > 0) {
            return "is killed by " + Words.count(killers, "test");
        }
        return switch (judgement.ruling()) {
            case AC -> "passes them all";
            case CE -> "does not compile";
            default -> "passes them all, although the judge gave it " + judgement.ruling();
        };
    }
}
