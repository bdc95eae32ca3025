package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * Holds the types that {@code docs/library.md} calls API to the signatures in {@code config/api.txt}. With
 * {@code -Dumpire.update}, new signatures join that list; none ever leaves it.
 */
class ApiTest {
    private static final Path ROOT = Path.of(System.getProperty("umpire.root"));
    private static final Path LIST = ROOT.resolve("config/api.txt");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(dev\\.umpire[\\w.]*)` \\|(.*)$");
    private static final Pattern TYPE = Pattern.compile("`(\\w+)`");

    @Test
    void whatWasPromisedStillHolds() throws IOException, ClassNotFoundException {
        SortedSet<String> promised = new TreeSet<>(Files.readAllLines(LIST));
        SortedSet<String> offered = offered();

        assertThat(promised)
                .isNotEmpty()
                .filteredOn(line -> !offered.contains(line))
                .as("signatures that are gone, changed or marked @Internal")
                .isEmpty();
        assertThat(offered)
                .filteredOn(line -> line.contains(ApiSignatures.ABSTRACT) && !promised.contains(line))
                .filteredOn(line -> promised.contains(line.substring(0, line.indexOf(':')) + ": can be extended"))
                .as("new abstract methods, which users' classes lack")
                .isEmpty();
        if (System.getProperty("umpire.update") != null) {
            Files.writeString(LIST, String.join("\n", offered) + "\n");
        }
    }

    private static SortedSet<String> offered() throws IOException, ClassNotFoundException {
        SortedSet<String> offered = new TreeSet<>();
        for (MatchResult row : matches(ROW, Files.readString(ROOT.resolve("docs/library.md")))) {
            for (MatchResult type : matches(TYPE, row.group(2))) {
                offered.addAll(ApiSignatures.of(Class.forName(row.group(1) + "." + type.group(1))));
            }
        }
        return offered;
    }

    private static List<MatchResult> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().toList();
    }
}
