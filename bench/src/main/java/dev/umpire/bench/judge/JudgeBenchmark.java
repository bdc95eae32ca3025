package dev.umpire.bench.judge;

import dev.umpire.judge.Comparison;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.program.Submission;
import dev.umpire.verifier.check.GameFile;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Judging on every input of a small problem, from the rules' text to the verdict. The programs are shell scripts that
 * start at once, so the time is the judge's own: solving, writing inputs, starting processes and cutting a failure down.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class JudgeBenchmark {
    private static final Judge.Options OPTIONS =
            new Judge.Options(Duration.ofSeconds(60), Comparison.TOKENS, List.of(), 0, 0);

    @Param({"200", "2000"})
    int cases;

    @Setup
    public void check() {
        Judgement right = accept();
        Judgement wrong = reject();
        if (right.ruling() != Ruling.AC
                || right.cases() != cases
                || !wrong.failure().orElseThrow().input().equals("1\n" + cases + "\n")) {
            throw new IllegalStateException("wrong verdicts: " + right + " and " + wrong);
        }
    }

    @Benchmark
    public Judgement accept() {
        return judge("n % 3 != 0");
    }

    /** The program is wrong on the last input alone. */
    @Benchmark
    public Judgement reject() {
        return judge("n % 3 != 0 && n < " + cases);
    }

    private Judgement judge(String wins) {
        GameFile game = GameFile.parse("take.game", "input n in 1.." + cases + "\n" + """
                answer 1 if wins else 0
                layout cases: n
                move n -> n - t for t in 1..2 if t <= n
                """);
        List<String> command = List.of("/bin/sh", "-c", "read t; while read n; do echo $((" + wins + ")); done");
        try (Judge judge = Judge.of(game, OPTIONS)) {
            return judge.judge(Submission.command("script", command), stage -> {});
        }
    }
}
