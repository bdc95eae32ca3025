package dev.umpire.bench.prove;

import dev.umpire.bench.Expected;
import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.Provers;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import java.nio.file.Path;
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
 * One attempt at a casebook claim, with Z3 loaded and nothing compiled or searched yet. It must end in a proof exactly
 * if the file expects one. {@code -p claim=FOLDER/GAME:CLAIM} times any other.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ProofBenchmark {
    /** A formula that must be strengthened, a division by a variable, a sum of piles, the totals of a bag, and a failure. */
    @Param({
        "flagship/even-odd:parity",
        "contests/cf-1194d:k_resets",
        "classics/nim:bouton",
        "classics/misere-nim:bouton",
        "contests/cf-2070e:weight"
    })
    String claim = "";

    private Rules rules;
    private FileClaim chosen;

    @Setup
    public void check() {
        String[] parts = claim.split(":", 2);
        Path file = Path.of(System.getProperty("umpire.root", "."), "games", parts[0] + ".game");
        rules = GameFile.load(file).typed().stated();
        chosen = rules.claims().stream()
                .filter(each -> each.name().equals(parts[1]))
                .findFirst()
                .orElseThrow();
        ProofResult finding = attempt();
        boolean isProvable = chosen.expectation() == FileClaim.Expectation.PROVED;
        Expected.that(
                finding instanceof ProofResult.Proof == isProvable,
                (isProvable ? "a" : "no") + " proof of " + claim,
                finding);
    }

    @Benchmark
    public ProofResult attempt() {
        return DeepStack.call(
                () -> new Provers(rules, new Budget(), true).attempt(chosen, true, CheckOptions.DEFAULT.effort()));
    }
}
