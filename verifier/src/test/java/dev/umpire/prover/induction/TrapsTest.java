package dev.umpire.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.Value;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.GameReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Claims that hold as far as search goes, and are false or have no value further on. */
@NeedsZ3
class TrapsTest {
    /** The first false case of those traps that say it in a comment, and not with {@code expect}. */
    private static final Map<String, Long> FIRST_FALSE =
            Map.of("far-loop.game", 1001L, "hole-in-the-limits.game", 5002L, "late-exception.game", 1_000_002L);

    static List<Arguments> traps() {
        return Games.checked("traps");
    }

    @ParameterizedTest
    @MethodSource("traps")
    void searchFallsForItAndTheProverDoesNot(Path path, GameReport report) {
        GameFile file = GameFile.load(path);
        assertThat(file.check(CheckOptions.DEFAULT.proofs(false)).get(0).claims())
                .isNotEmpty()
                .allMatch(claim -> claim.verdict() instanceof Verdict.Holds);
        Long firstFalse = FIRST_FALSE.get(path.getFileName().toString());
        for (ClaimResult claim : report.claims()) {
            assertThat(claim.verdict()).as(claim.name()).isNotInstanceOf(Verdict.Proved.class);
            if (claim.expected().isPresent()) {
                assertThat(claim.asExpected()).as("%s", claim).isTrue();
            } else if (firstFalse != null) {
                assertThat(claim.verdict())
                        .isInstanceOfSatisfying(
                                Verdict.Refuted.class,
                                refuted -> assertThat(refuted.counterexample().values())
                                        .isEqualTo(Map.of("n", Value.of(firstFalse))));
            } else if (claim.verdict() instanceof Verdict.Holds holds) {
                assertThat(holds.whyNotProved()).isPresent();
            }
        }
    }
}
