package dev.umpire.cli.files;

import dev.umpire.cli.console.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Writes a file whole or not at all. */
public final class OutputFile {
    private OutputFile() {}

    /** Makes the file's folder if need be. A device or a pipe is written in place. */
    public static void write(String name, String text) {
        try {
            Path path = GameFiles.path(name).toAbsolutePath();
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                Files.writeString(path, text, StandardCharsets.UTF_8);
                return;
            }
            Path target = Files.exists(path) ? path.toRealPath() : path;
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Path draft =
                    target.resolveSibling(".umpire-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
            try {
                Files.write(draft, text.getBytes(StandardCharsets.UTF_8));
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write", name, e);
        }
    }
}
