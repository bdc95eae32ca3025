package dev.umpire.prover.induction;

import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.GameFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** The games that the prover's tests read. */
final class Games {
    static final Path ROOT = Path.of(System.getProperty("umpire.root"));

    private Games() {}

    /** Each file of a folder of resources, with its report. They are checked side by side, to save time. */
    static List<Arguments> checked(String folder) {
        return in(folder).parallelStream()
                .map(file -> Arguments.argumentSet(
                        file.getFileName().toString(), file, GameFile.load(file).check()))
                .map(Arguments.class::cast)
                .toList();
    }

    private static List<Path> in(String folder) {
        try (Stream<Path> files =
                Files.list(ROOT.resolve("verifier/src/test/resources").resolve(folder))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The verdict on the first claim of a file with this text. */
    static Verdict verdict(String text) {
        return GameFile.parse("test.game", text).check().claims().get(0).verdict();
    }
}
