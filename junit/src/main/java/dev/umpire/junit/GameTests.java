package dev.umpire.junit;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.InvalidGame;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.Checks;
import dev.umpire.verifier.check.Folders;
import dev.umpire.verifier.check.GameReport;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/**
 * Turns {@code .game} files into JUnit tests: a container for each file, and a test for each sample and claim.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> games() {
 *     return GameTests.in(Path.of("games"));
 * }
 * }</pre>
 *
 * <p>Every test passes exactly when {@code umpire check} would exit with 0. So an undecided claim fails, as do a bad
 * file and a folder with no game.
 */
public final class GameTests {
    private GameTests() {}

    /** The tests of one file, or of every {@code .game} file under a folder and its links. */
    public static Stream<DynamicNode> in(Path path) {
        return in(path, CheckOptions.DEFAULT);
    }

    /** The same with other options, such as more effort or every reading. They apply to each file. */
    public static Stream<DynamicNode> in(Path path, CheckOptions options) {
        return checkedBy(file -> Checks.load(file).check(options), path);
    }

    /** The same, for a caller that keeps the reports. {@code check} may throw {@link InvalidGame}. */
    @Internal
    public static Stream<DynamicNode> checkedBy(Function<Path, List<GameReport>> check, Path path) {
        List<Path> files;
        try {
            files = Folders.games(path);
        } catch (InvalidGame invalid) {
            return new FileTests(path).errors(invalid.diagnostics());
        }
        // A file is checked only when JUnit reads its container, so running one test checks only that file.
        return files.stream()
                .map(file -> dynamicContainer(
                        (file.equals(path) ? file : path.relativize(file)).toString(),
                        file.toUri(),
                        Stream.of(file).flatMap(each -> tests(each, check))));
    }

    private static Stream<DynamicNode> tests(Path file, Function<Path, List<GameReport>> check) {
        var tests = new FileTests(file);
        try {
            return check.apply(file).stream().flatMap(tests::of);
        } catch (InvalidGame invalid) {
            return tests.errors(invalid.diagnostics());
        }
    }
}
