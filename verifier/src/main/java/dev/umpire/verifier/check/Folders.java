package dev.umpire.verifier.check;

import dev.umpire.rules.InvalidGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds files under a folder. Links are followed, and a folder that cannot be listed is an {@link InvalidGame}. */
public final class Folders {
    private Folders() {}

    /** The file itself, or the {@code .game} files under a folder, sorted. A folder with none is an error. */
    public static List<Path> games(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> found = under(path, ".game");
        if (found.isEmpty()) {
            throw InvalidGame.about(path.toString(), "this folder holds no .game file", "");
        }
        return found;
    }

    /** The files whose names have this ending, in upper or lower case, sorted. */
    public static List<Path> under(Path path, String ending) {
        List<Path> found = new ArrayList<>();
        // A link waits until the real folders are done, so a folder with two names is met once, under its own.
        Deque<Path> folders = new ArrayDeque<>(List.of(path));
        Set<Path> seen = new HashSet<>();
        while (!folders.isEmpty()) {
            for (Path entry : entries(folders.removeFirst(), seen)) {
                if (isFile(entry, ending)) {
                    found.add(entry);
                } else if (Files.isDirectory(entry) && Files.isSymbolicLink(entry)) {
                    folders.addLast(entry);
                } else if (Files.isDirectory(entry)) {
                    folders.addFirst(entry);
                }
            }
        }
        return found.stream().sorted().toList();
    }

    /** What a folder holds, in order; nothing if it has been seen, under whatever name. */
    private static List<Path> entries(Path folder, Set<Path> seen) {
        try (Stream<Path> entries = Files.list(folder)) {
            return seen.add(folder.toRealPath()) ? entries.sorted().toList() : List.of();
        } catch (IOException | UncheckedIOException e) {
            throw InvalidGame.about(folder.toString(), "cannot list this folder: " + e.getMessage(), "");
        }
    }

    /** Editors and archivers leave hidden files with the same ending. */
    private static boolean isFile(Path path, String ending) {
        String name = String.valueOf(path.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(ending) && !name.startsWith(".") && !Files.isDirectory(path);
    }
}
