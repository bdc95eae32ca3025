package dev.umpire.cli.files;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.rules.InvalidGame;
import dev.umpire.verifier.audit.TestData;
import dev.umpire.verifier.check.Folders;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.report.ExplainLine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds and loads the files that a command line names. */
public final class GameFiles {

    private GameFiles() {}

    public static GameFile load(String name) {
        return load(meant(name), GameFile::load);
    }

    /** Loads a file. A program or an editorial that is given in place of the rules gets one error, not one a line. */
    public static GameFile load(Path path, Function<Path, GameFile> loader) {
        try {
            return loader.apply(path);
        } catch (InvalidGame invalid) {
            String name = path.toString();
            if (Files.isRegularFile(path) && name.matches("(?is).*\\.(md|markdown|mdx|py|c|cc|cpp|cxx|java)")) {
                throw InvalidGame.about(
                        name,
                        "this is a program or an editorial, and a game's rules are needed here",
                        "write the rules in a .game file, then run: umpire judge RULES.game "
                                + ExplainLine.quoted(name));
            }
            throw invalid;
        }
    }

    /** The file itself, or the {@code .game} files under a folder and its links, sorted. None is an error. */
    public static List<Path> find(String name) {
        return Folders.games(meant(name));
    }

    /**
     * Each {@code NAME.in} under a folder, with its {@code NAME.ans} or else {@code NAME.out}.
     *
     * @param warnings told of each input that has neither
     */
    public static List<TestData.TestFiles> tests(String folder, Consumer<String> warnings) {
        if (!Files.isDirectory(path(folder))) {
            throw new BadInputException("--samples takes a folder, and " + folder + " is not one");
        }
        List<TestData.TestFiles> tests = new ArrayList<>();
        for (Path input : Folders.under(path(folder), ".in")) {
            String stem = String.valueOf(input.getFileName()).replaceFirst("..$", "");
            Stream.of("ans", "out", "ANS", "OUT")
                    .map(ending -> input.resolveSibling(stem + ending))
                    .filter(Files::exists)
                    .findFirst()
                    .ifPresentOrElse(
                            output -> tests.add(new TestData.TestFiles(input, output)),
                            () -> warnings.accept(
                                    input + ": warning: it is left out, since it has no .ans or .out file"));
        }
        if (tests.isEmpty()) {
            throw new BadInputException(folder + " holds no NAME.in that has a NAME.ans or NAME.out");
        }
        return tests;
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw InvalidGame.about(
                    name, "this name cannot be a file's here", "use a UTF-8 locale, as with LC_ALL=C.UTF-8");
        }
    }

    public static boolean isNamedLikeAGame(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".game");
    }

    /** Whether a word is like {@code n=5} or {@code len(a)=3}. */
    public static boolean looksLikeACap(String word) {
        return word.matches("[\\p{L}\\p{N}_()]+=[^/.]+");
    }

    /** The path, unless nothing has that name and there is a likely reason. Loading reports the other cases. */
    private static Path meant(String name) {
        Path path = path(name);
        if (Files.notExists(path) && Files.isRegularFile(path(name + ".game"))) {
            throw InvalidGame.about(name, "there is no such file", "did you mean " + name + ".game?");
        }
        if (Files.notExists(path) && looksLikeACap(name)) {
            throw InvalidGame.about(
                    name, "there is no such file", "name a .game file here; each cap follows an --upto of its own");
        }
        return path;
    }
}
