package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Parser;
import dev.umpire.rules.syntax.Source;
import dev.umpire.verifier.audit.TestData;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.ReadingCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The checks that a command line asks for, and the errors of the files that cannot be checked. */
final class CheckPlan {
    private final List<ReadingCheck> checks = new ArrayList<>();
    private final Map<GameFile, CheckOptions> planned = new LinkedHashMap<>();
    private final List<Diagnostic> errors = new ArrayList<>();

    /** The tests, if there are any, count as samples of the one file. */
    CheckPlan(List<String> paths, CheckOptions options, List<TestData.TestFiles> tests) {
        Set<Path> found = new LinkedHashSet<>();
        paths.forEach(path -> attempt(() -> found.addAll(GameFiles.find(path))));
        if (!tests.isEmpty() && found.size() > 1) {
            throw new BadInputException(
                    "--samples takes the tests of one game, and " + found.size() + " files are named");
        }
        List<GameFile> files = new ArrayList<>();
        found.forEach(path ->
                attempt(() -> files.add(GameFiles.load(path, tests.isEmpty() ? Checks::load : GameFile::load))));
        // Among several files, a cap binds those that have its name. It is an error only if none does.
        attempt(() -> {
            List<String> caps =
                    options.upto().isBlank() ? List.of() : Parser.separateCaps(new Source("--upto", options.upto()));
            List<String> unknown = caps.stream()
                    .filter(cap -> files.stream().noneMatch(file -> has(file, cap)))
                    .toList();
            if (!unknown.isEmpty() && !files.isEmpty()) {
                files.get(0).caps(String.join(", ", unknown));
            }
            for (GameFile file : files) {
                String upto = caps.stream().filter(cap -> has(file, cap)).collect(Collectors.joining(", "));
                attempt(() -> {
                    List<ReadingCheck> ofFile = Checks.of(file, options.upto(upto));
                    if (!tests.isEmpty()) {
                        var data = new TestData(file, tests, options.effort());
                        ofFile.forEach(check -> check.addSamples(data::check));
                    }
                    checks.addAll(ofFile);
                    planned.put(file, options.upto(upto));
                });
            }
        });
    }

    List<ReadingCheck> checks() {
        return checks;
    }

    /** The files that are checked, in order, each with the options that bind it. */
    Map<GameFile, CheckOptions> files() {
        return planned;
    }

    List<Diagnostic> errors() {
        return errors;
    }

    private static boolean has(GameFile file, String cap) {
        try {
            return !file.caps(cap).isEmpty();
        } catch (InvalidGame e) {
            return false;
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InvalidGame invalid) {
            errors.addAll(invalid.diagnostics());
        }
    }
}
