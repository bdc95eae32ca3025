package dev.umpire.rules;

import dev.umpire.bruteforce.Internal;
import java.util.List;
import java.util.stream.Collectors;

/** A {@code .game} file cannot be read, is not valid, or failed while it was evaluated. */
public final class InvalidGame extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    @Internal
    public InvalidGame(List<Diagnostic> diagnostics) {
        super(null, null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    @Internal
    public InvalidGame(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    /** An error about a file as a whole. The mend may be empty. */
    @Internal
    public static InvalidGame about(String file, String cause, String mend) {
        return new InvalidGame(Diagnostic.about(file, cause, mend));
    }

    /** What is wrong, in the order of the file. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public String getMessage() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
