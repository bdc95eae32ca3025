package dev.umpire.cli.files;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.rules.InvalidGame;
import dev.umpire.verifier.Status;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The reports that a run is to write. Each place is tried before the run, and a bad one costs no other report. */
public final class ReportFiles {
    private final PrintWriter err;
    private final List<Runnable> writers = new ArrayList<>();
    private final Set<Path> taken = new HashSet<>();
    private boolean hasFailed;

    /** Failures are reported here, as soon as they are known. */
    public ReportFiles(PrintWriter err) {
        this.err = err;
    }

    /** Adds a file, if it was asked for. */
    public void addFile(@Nullable String name, Supplier<String> text) {
        if (name != null) {
            attempt(() -> {
                if (!taken.add(GameFiles.path(name).toAbsolutePath().normalize())) {
                    throw new BadInputException("two reports cannot both be written to " + name);
                }
                OutputFile.probe(name);
                writers.add(() -> OutputFile.write(name, text.get()));
            });
        }
    }

    /** Adds a folder, if it was asked for, and what fills it. */
    public void addFolder(@Nullable String name, Consumer<String> fill) {
        if (name != null) {
            attempt(() -> {
                OutputFile.makeFolder(name);
                writers.add(() -> fill.accept(name));
            });
        }
    }

    /** Writes every report that can be written. */
    public Status write() {
        writers.forEach(this::attempt);
        return hasFailed ? Status.BAD_INPUT : Status.AS_EXPECTED;
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInputException e) {
            err.println("umpire: " + e.getMessage());
            hasFailed = true;
        } catch (InvalidGame e) {
            e.diagnostics().forEach(err::println);
            hasFailed = true;
        }
    }
}
