package dev.umpire.cli.files;

import dev.umpire.cli.console.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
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
            Path target = target(name);
            if (isSpecial(target)) {
                Files.writeString(target, text, StandardCharsets.UTF_8);
                return;
            }
            Path draft = draftFor(target);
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

    /** Throws now what writing the file would be likely to throw later. It leaves any file of that name as it is. */
    static void probe(String name) {
        try {
            Path target = target(name);
            if (Files.isDirectory(target)) {
                throw new BadInputException("cannot write " + name + ": a folder has that name");
            }
            if (!isSpecial(target)) {
                Files.delete(Files.createFile(draftFor(target)));
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write", name, e);
        }
    }

    /** Makes a folder if need be, and sees that files can be written in it. */
    static void makeFolder(String name) {
        try {
            Files.delete(Files.createFile(draftFor(GameFiles.path(name).resolve("file"))));
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("cannot make the folder " + name + ": a file has that name");
        } catch (IOException e) {
            throw BadInputException.cannot("make the folder", name, e);
        }
    }

    private static Path target(String name) throws IOException {
        Path path = GameFiles.path(name).toAbsolutePath();
        return Files.isRegularFile(path) ? path.toRealPath() : path;
    }

    private static boolean isSpecial(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    /** An unused name beside the target, whose folder is made if need be. */
    private static Path draftFor(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.resolve(".umpire-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    }
}
