package dev.umpire.bench.judge;

import dev.umpire.judge.Comparison;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.check.GameFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * Plants typical bugs in right solutions of casebook games, and reports the share that the judge catches. Run it from the
 * project's root, with the solutions as arguments; {@code bench/planted} holds them. Each starts with comments:
 *
 * <pre>
 * # game: PATH
 * # against: CLAIM             if the claim that answers at the limits is not proved
 * # bug: WORDS | OLD | NEW     once for each bug, which puts NEW for the first OLD in the code
 * </pre>
 */
public final class PlantedBugs {
    private PlantedBugs() {}

    private record Solution(Path file, List<String> header, String code) {
        static Solution read(Path file) throws IOException {
            List<String> lines = Files.readAllLines(file, StandardCharsets.UTF_8);
            List<String> header =
                    lines.stream().takeWhile(line -> line.startsWith("# ")).toList();
            return new Solution(file, header, String.join("\n", lines.subList(header.size(), lines.size())) + "\n");
        }

        List<String> all(String key) {
            String start = "# " + key + ": ";
            return header.stream()
                    .filter(line -> line.startsWith(start))
                    .map(line -> line.substring(start.length()))
                    .toList();
        }

        String with(String old, String planted) {
            int at = code.indexOf(old);
            if (at < 0) {
                throw new IllegalStateException(file + " does not hold `" + old + "`");
            }
            return code.substring(0, at) + planted + code.substring(at + old.length());
        }
    }

    public static void main(String[] args) throws IOException {
        int planted = 0;
        int caught = 0;
        Path scratch = Files.createTempFile("planted", ".py");
        try {
            for (String name : args) {
                Solution solution = Solution.read(Path.of(name));
                planted += solution.all("bug").size();
                caught += caught(solution, scratch);
            }
        } finally {
            Files.delete(scratch);
        }
        System.out.printf(Locale.ROOT, "%d of %d caught (%.1f%%)%n", caught, planted, 100.0 * caught / planted);
    }

    private static int caught(Solution solution, Path scratch) throws IOException {
        var options = new Judge.Options(
                Duration.ofSeconds(5), Comparison.TOKENS, solution.all("against"), 0, Long.getLong("seed", 0));
        try (Judge judge = Judge.of(GameFile.load(Path.of(solution.all("game").get(0))), options)) {
            Judgement right = judge(judge, solution.code(), scratch);
            if (right.ruling() != Ruling.AC) {
                throw new IllegalStateException(solution.file() + " gets " + right.ruling() + " with no bug planted");
            }
            System.out.println(solution.file() + ": accepted after " + right.cases() + " cases");
            int caught = 0;
            for (String bug : solution.all("bug")) {
                String[] parts = bug.split(" \\| ?", -1);
                Ruling ruling =
                        judge(judge, solution.with(parts[1], parts[2]), scratch).ruling();
                if (ruling == Ruling.CE) {
                    throw new IllegalStateException(
                            solution.file() + " does not compile with the bug \"" + parts[0] + "\"");
                }
                caught += ruling == Ruling.AC ? 0 : 1;
                System.out.printf(Locale.ROOT, "  %-6s %s%n", ruling == Ruling.AC ? "MISSED" : ruling, parts[0]);
            }
            return caught;
        }
    }

    private static Judgement judge(Judge judge, String code, Path scratch) throws IOException {
        Files.writeString(scratch, code, StandardCharsets.UTF_8);
        return judge.judge(Submission.read(scratch, OptionalInt.empty(), ""), stage -> {});
    }
}
