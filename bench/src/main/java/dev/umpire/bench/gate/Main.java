package dev.umpire.bench.gate;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The second half of {@code bench/compare}, which has checked the options and made the builds. */
final class Main {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(15);

    private final long started = System.nanoTime();
    private final Map<String, String> settings = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final PrintStream err;
    private Duration nextProgress = PROGRESS_INTERVAL;

    private Main(List<String> args, PrintStream err) {
        this.err = err;
        for (String arg : args) {
            String[] parts = arg.split("=", 2);
            settings.put(parts[0], parts[1]);
        }
    }

    /** Takes settings as {@code name=value}. The script turns status 10 into 1, which a JVM that cannot start also gives. */
    public static void main(String[] args) {
        int status = run(List.of(args), System.out, System.err);
        System.exit(status == 1 ? 10 : status);
    }

    static int run(List<String> args, PrintStream out, PrintStream err) {
        try {
            return new Main(args, err).compare(out);
        } catch (PatternSyntaxException e) {
            err.println(
                    "compare: the filter " + e.getPattern() + " is not a regular expression: " + e.getDescription());
        } catch (GateException | IOException e) {
            err.println("compare: " + e.getMessage());
        }
        return 2;
    }

    private int compare(PrintStream out) throws IOException {
        Gate gate = new Gate(1 + Double.parseDouble(setting("threshold")) / 100);
        Pattern filter = Pattern.compile(setting("filter"));
        Predicate<Case> unwanted = of -> !filter.matcher(of.fullLabel()).find();
        List<Row> rows = setting("harness").isEmpty() ? compareFiles(gate, unwanted) : compareBuilds(gate, unwanted);
        if (rows.isEmpty()) {
            throw new GateException("no benchmark matches the filter '" + filter + "'");
        }
        Report report = new Report(setting("title"), rows, gate, notes);
        out.print(report.text());
        if (!setting("markdown").isEmpty()) {
            Files.writeString(path("markdown"), report.markdown());
        }
        return report.failed() ? 1 : 0;
    }

    private List<Row> compareFiles(Gate gate, Predicate<Case> unwanted) {
        ResultFile oldFile = ResultFile.read(path("old"));
        ResultFile newFile = ResultFile.read(path("new"));
        if (oldFile.leavesOutCompiling() != newFile.leavesOutCompiling()) {
            notes.add("Only one of the files leaves out the JIT compiler's time, so their scores are not alike.");
        }
        Map<Case, Series> before = oldFile.seriesAgainst(newFile);
        Map<Case, Series> after = newFile.seriesAgainst(oldFile);
        before.keySet().removeIf(unwanted);
        after.keySet().removeIf(unwanted);
        return gate.compare(before, after);
    }

    private List<Row> compareBuilds(Gate gate, Predicate<Case> unwanted) throws IOException {
        Set<Case> oldCases = Catalogue.of(path("old"));
        Set<Case> newCases = Catalogue.of(path("new"));
        oldCases.removeIf(unwanted);
        newCases.removeIf(unwanted);
        if (Collections.disjoint(oldCases, newCases)) {
            return gate.compare(oldCases, Map.of(), newCases, Map.of());
        }
        Pace pace = Pace.valueOf(setting("pace"));
        Duration budget = pace.budget().minusSeconds(Long.parseLong(setting("spent")));
        Build oldBuild = new Build("old", path("old"), path("harness"));
        Build newBuild = new Build("new", path("new"), path("harness"));
        Supplier<Duration> timeLeft = () -> budget.minus(elapsed());
        List<List<String>> launchers = Processors.launchers();
        if (launchers.isEmpty()) {
            notes.add("Without Linux's taskset, the forks could not share a processor, and were noisier for it.");
        }
        List<Rounds.Lane> lanes = (launchers.isEmpty() ? List.of(List.<String>of()) : launchers)
                .stream()
                        .<Rounds.Lane>map(launcher ->
                                new Duet(oldBuild, newBuild, launcher, pace.timing(), pace.patience(), timeLeft)::round)
                        .toList();

        String run = UUID.randomUUID().toString();
        Rounds.Side before = new Rounds.Side(oldCases, new Recording(run));
        Rounds.Side after = new Rounds.Side(newCases, new Recording(run));
        Reach reach = new Reach(oldBuild.classes(), newBuild.classes());
        newCases.stream()
                .filter(oldCases::contains)
                .map(Case::owner)
                .distinct()
                .filter(owner -> reach.distance(owner) == 0)
                .forEach(owner -> notes.add(owner + " has itself changed, and each build ran its own version."));
        Agenda agenda = new Agenda(gate.limit(), pace, reach::distance);
        List<Row> rows = new Rounds(gate, agenda, before, after, this::progress).run(lanes);
        if (before.recording().series().isEmpty()) {
            throw new GateException("the time ran out before anything was measured");
        }
        before.recording().save(path("save").resolve("old.json"));
        after.recording().save(path("save").resolve("new.json"));
        err.println("compare: saved old.json and new.json in " + path("save"));
        return rows;
    }

    private void progress(List<Row> rows) {
        if (elapsed().compareTo(nextProgress) > 0) {
            nextProgress = elapsed().plus(PROGRESS_INTERVAL);
            long waiting = rows.stream()
                    .filter(row -> row.finding() == Finding.NOT_MEASURED)
                    .count();
            String state =
                    waiting > 0 ? waiting + " of " + rows.size() + " await their first round" : Report.tally(rows);
            err.println("compare: after " + elapsed().toSeconds() + " s, " + state);
        }
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private String setting(String name) {
        return settings.getOrDefault(name, "");
    }

    private Path path(String name) {
        return Path.of(setting(name));
    }
}
