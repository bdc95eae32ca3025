package dev.umpire.judge.program;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How to start a program.
 *
 * @param folder where it runs; empty for the user's own folder
 * @param capsMemory false for what may reserve far more than it uses, as a JVM or a sanitizer does
 */
public record Launch(List<String> words, Optional<Path> folder, Map<String, String> environment, boolean capsMemory) {
    /** A command that runs as it would from the user's shell. */
    static Launch of(List<String> words) {
        return new Launch(words, Optional.empty(), Map.of(), false);
    }
}
