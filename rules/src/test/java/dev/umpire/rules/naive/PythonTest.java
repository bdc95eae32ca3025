package dev.umpire.rules.naive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parser and the naive evaluator, against which all else is held, read expressions as Python does. */
class PythonTest {
    @Test
    void expressionsWithAValueHaveThatValueInPython(@TempDir Path folder) throws IOException, InterruptedException {
        var ours = new RandomExpressions(4, RandomExpressions.Dialect.FLAT);
        var theirs = new RandomExpressions(4, RandomExpressions.Dialect.PYTHON);
        var dice = new Dice(4);
        List<String> lines = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        while (lines.size() < 1500) {
            var naive = new NaiveGame(ExpressionsTest.file(List.of(ours.next())));
            String python = theirs.next();
            Map<String, Object> inputs = ExpressionsTest.inputs(dice);
            String line = "x, y, a, s = %s, %s, %s, '%s'; show(%s)"
                    .formatted(inputs.get("x"), inputs.get("y"), inputs.get("a"), inputs.get("s"), python);
            try {
                Object value =
                        naive.evaluator.value(ExpressionsTest.items(naive).get(0), inputs);
                expected.add(NaiveValues.toValue(value).toString());
                lines.add(line);
            } catch (NoValue none) {
                // Python has no overflow, and gives `2 ** -1` a value.
                continue;
            }
        }
        List<String> printed = run(lines, folder.resolve("expressions.py"));
        for (int i = 0; i < lines.size(); i++) {
            assertThat(printed.get(i)).as(lines.get(i)).isEqualTo(expected.get(i));
        }
    }

    private static List<String> run(List<String> lines, Path script) throws IOException, InterruptedException {
        try (InputStream functions = PythonTest.class.getResourceAsStream("functions.py")) {
            Files.writeString(script, new String(functions.readAllBytes(), UTF_8) + String.join("\n", lines), UTF_8);
        }
        Process python;
        try {
            python = new ProcessBuilder("python3", "-X", "utf8", script.toString())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            return abort("python3 is not installed");
        }
        String printed = new String(python.getInputStream().readAllBytes(), UTF_8);
        assertThat(python.waitFor())
                .as(printed.substring(Math.max(0, printed.length() - 1000)))
                .isZero();
        return printed.lines().toList();
    }
}
