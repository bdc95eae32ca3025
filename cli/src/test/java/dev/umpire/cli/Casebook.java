package dev.umpire.cli;

import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.Folders;
import dev.umpire.verifier.check.GameReport;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every file under {@code games/}, checked once for all the tests that read the results. */
public final class Casebook {
    public static final Path FOLDER = Path.of(System.getProperty("umpire.root"), "games");

    private static final Map<Path, List<GameReport>> REPORTS = new HashMap<>();

    private Casebook() {}

    public static List<Path> files() {
        return Folders.games(FOLDER);
    }

    /** A report for each reading. The flagship files are searched plainly, as {@code certify} does. */
    public static synchronized List<GameReport> reports(Path file) {
        CheckOptions options = CheckOptions.DEFAULT
                .reading(CheckOptions.ALL_READINGS)
                .shortcuts(!file.startsWith(FOLDER.resolve("flagship")));
        return REPORTS.computeIfAbsent(file, key -> Checks.load(file).check(options));
    }
}
