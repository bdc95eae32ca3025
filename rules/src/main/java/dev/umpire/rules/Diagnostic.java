package dev.umpire.rules;

import dev.umpire.bruteforce.Internal;
import java.util.Optional;

/**
 * An error or a warning about a place in a file.
 *
 * @param line counted from 1; 0 when the whole file is meant
 * @param column counted in characters from 1
 * @param excerpt the line and, below it, carets; empty when the whole file is meant
 * @param cause what is wrong
 * @param mend what would probably put it right
 */
public record Diagnostic(
        boolean isError, String file, int line, int column, String excerpt, String cause, Optional<String> mend) {
    /** An error about a file as a whole. */
    @Internal
    public static Diagnostic about(String file, String cause, String mend) {
        return new Diagnostic(true, file, 0, 0, "", cause, Optional.of(mend).filter(text -> !text.isEmpty()));
    }

    /** As it is shown to a user, over several lines. */
    @Override
    public String toString() {
        return file
                + (line > 0 ? ":" + line + ":" + column : "")
                + (isError ? ": error: " : ": warning: ")
                + cause
                + (excerpt.isEmpty() ? "" : "\n" + excerpt)
                + mend.map(text -> "\n  help: " + text).orElse("");
    }
}
