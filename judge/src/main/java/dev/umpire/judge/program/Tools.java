package dev.umpire.judge.program;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs as a shell would. */
final class Tools {
    private Tools() {}

    /** The executable with this name on the {@code PATH}, or at this path if the name has a slash. */
    static Optional<Path> find(String name) {
        Stream<String> folders = name.contains("/")
                ? Stream.of("")
                : Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return folders.flatMap(folder -> executable(folder, name).stream()).findFirst();
    }

    /** The first of these programs that is on the {@code PATH}. */
    static Path require(Submission.Code code, String... names) {
        return Stream.of(names)
                .flatMap(name -> find(name).stream())
                .findFirst()
                .orElseThrow(() -> new CannotJudge(code.name() + " needs " + names[0] + ", which is not on the PATH"));
    }

    static Optional<Path> executable(String folder, String name) {
        try {
            Path file = Path.of(folder).resolve(name).toAbsolutePath();
            return Files.isRegularFile(file) && Files.isExecutable(file) ? Optional.of(file) : Optional.empty();
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }
}
