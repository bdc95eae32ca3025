package dev.umpire.bench.gate;

import static dev.umpire.bench.gate.Synthetic.GATE;
import static dev.umpire.bench.gate.Synthetic.named;
import static dev.umpire.bench.gate.Synthetic.series;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private final Map<Case, Series> before = new HashMap<>();
    private final Map<Case, Series> after = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "1.30 1.31 1.29 1.30, SLOWER",
        "1.05 1.051 1.049 1.05, OK",
        "1.01 0.99 1.00 1.00, OK",
        "0.70 0.71 0.69 0.70, FASTER",
        "0.80 2.10 1.00 1.70, NOISY",
        "0.60 1.50 0.70 1.40, NOISY",
        "1.25 1.30 1.35, FEW_SAMPLES",
        "2.00 2.00, FEW_SAMPLES",
        "1.30 1.31 1.29 1.30 0.20 1.32 1.28 1.30, SLOWER",
        "1.00 1.01 0.99 1.00 9.00 1.02 0.98 1.00, OK"
    })
    void judgesRatios(String ratios, Finding expected) {
        add("a", Stream.of(ratios.split(" ")).mapToDouble(Double::parseDouble).toArray());
        assertThat(first()).isEqualTo(expected);
    }

    @Test
    void reportNamesASlowdownThatAwaitsConfirmation() {
        add("a", 1.25, 1.30, 1.35);
        add("b", 0.80, 2.10, 1.00);
        add("c", 1.00, 1.01, 0.99);
        add("d", 1.00, 1.01, 0.99);
        assertThat(new Report("", GATE.compare(before, after), GATE, List.of()).text())
                .contains("Bench.a looks slower", "Passed, with doubt")
                .containsOnlyOnce("looks slower");
    }

    @Test
    void thresholdIsTheUsers() {
        add("a", 1.30, 1.31, 1.29, 1.30);
        assertThat(new Gate(1.5).compare(before, after).get(0).finding()).isEqualTo(Finding.OK);
    }

    @Test
    void pairingSeesThroughAMachineThatChangesSpeed() {
        for (String run : List.of("run", "")) {
            before.put(named("a"), series(run, 100, 300, 150, 500));
            after.put(named("a"), series(run, 130, 391, 194, 652));
            assertThat(first()).isEqualTo(run.isEmpty() ? Finding.NOISY : Finding.SLOWER);
        }
    }

    @Test
    void moreBenchmarksAskForMoreEvidence() {
        add("a", 1.2, 1.3, 1.4, 1.25, 1.35);
        assertThat(first()).isEqualTo(Finding.SLOWER);
        IntStream.range(0, 50).forEach(i -> add("b" + i, 0.99, 1, 1.01));
        assertThat(first()).isEqualTo(Finding.FEW_SAMPLES);
    }

    @Test
    void borrowedNoiseClearsButNeverFails() {
        IntStream.range(0, 9).forEach(i -> add("b" + i, 0.99, 1, 1.01));
        add("a", 1.01);
        assertThat(first()).isEqualTo(Finding.OK);
        add("a", 3);
        assertThat(first()).isEqualTo(Finding.FEW_SAMPLES);
        add("a", 0.85, 1, 1.2);
        assertThat(first()).isEqualTo(Finding.NOISY);
    }

    @Test
    void looksShareOneAllowance() {
        assertThat(IntStream.range(0, 100_000).mapToDouble(Gate::shareOfLook).sum())
                .isBetween(0.999, 1.0);
    }

    @Test
    void listsWhatIsNewOrGone() {
        before.put(named("a"), series("", 1, 1));
        after.put(named("b"), series("", 9, 9));
        assertThat(GATE.compare(before, after)).extracting(Row::finding).containsExactly(Finding.GONE, Finding.NEW);
    }

    private void add(String method, double... ratios) {
        before.put(
                named(method),
                series("run", Arrays.stream(ratios).map(ratio -> 1).toArray()));
        after.put(named(method), series("run", ratios));
    }

    private Finding first() {
        return GATE.compare(before, after).get(0).finding();
    }
}
