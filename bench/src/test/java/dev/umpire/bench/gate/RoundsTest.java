package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whole comparisons on a simulated machine, which drifts, has spikes, and takes a second for each case and each round. */
class RoundsTest {
    private static final Case FIRST = benchmark(0);

    private final Random random = new Random(7);
    private final List<String> rounds = new ArrayList<>();
    private ToIntFunction<String> distance = owner -> 0;
    private ToDoubleFunction<Case> slowdown = of -> 1;
    private Gate gate = Synthetic.GATE;
    private double noise = 0.001;
    private double drift;
    private long secondsLeft;

    @Test
    void passesAnUnchangedBuildThoughItLooksAgainAndAgain() {
        noise = 0.25;
        long failures = IntStream.range(0, 100)
                .filter(trial -> simulate(2, 45).stream().anyMatch(row -> row.finding() == Finding.SLOWER))
                .count();
        assertThat(failures).isLessThanOrEqualTo(1);
    }

    @Test
    void findsTheOneSlowdownAmongFifty() {
        noise = 0.03;
        for (Case slow : List.of(FIRST, benchmark(27), benchmark(49))) {
            slowdown = of -> of.equals(slow) ? 1.3 : 1;
            assertThat(simulate(50, 120))
                    .filteredOn(row -> row.finding() == Finding.SLOWER)
                    .extracting(Row::of)
                    .containsExactly(slow);
        }
    }

    @Test
    void confirmsOneLargeSlowdownAtOnceAndThenMeasuresTheRest() {
        slowdown = of -> 10;
        assertThat(simulate(10, 22)).noneMatch(row -> row.finding() == Finding.NOT_MEASURED);
        assertThat(rounds).startsWith("A0", "A0", "A0", "A1 A2 A3 A4", "B0 B1 B2 B3 B4");
    }

    @Test
    void followsUpASmallSlowdownBeforeAnySecondPass() {
        slowdown = of -> of.equals(benchmark(6)) ? 1.15 : 1;
        simulate(10, 16);
        assertThat(rounds).startsWith("A0 A1 A2 A3 A4", "B0 B1 B2 B3 B4", "B1", "B1");
    }

    @Test
    void aLowThresholdDoesNotMakeEveryCaseUrgent() {
        gate = new Gate(1.01);
        slowdown = of -> 1.05;
        simulate(10, 12);
        assertThat(rounds).containsExactly("A0 A1 A2 A3 A4", "B0 B1 B2 B3 B4");
    }

    @Test
    void beginsNearestTheChangeAndStopsOnceSettled() {
        distance = owner -> owner.equals("B") ? 1 : 2;
        assertThat(simulate(7, 250)).allMatch(row -> row.finding() == Finding.OK);
        assertThat(rounds).containsExactly("B0 B1", "A0 A1 A2 A3 A4", "B0 B1", "A0 A1 A2 A3 A4");
    }

    @Test
    void saysWhatItHadNoTimeFor() {
        assertThat(simulate(3, 3))
                .extracting(Row::finding)
                .containsExactly(Finding.FEW_SAMPLES, Finding.FEW_SAMPLES, Finding.NOT_MEASURED);
    }

    @Test
    @Timeout(30)
    void lanesTakeDifferentClassesAndOneThatFailsStopsTheOther() {
        CountDownLatch started = new CountDownLatch(1);
        List<String> owners = new ArrayList<>();
        Rounds.Lane stuck = (cases, goOn) -> {
            owners.add(cases.get(0).owner());
            started.countDown();
            return new CountDownLatch(1).await(1, TimeUnit.HOURS);
        };
        Rounds.Lane broken = (cases, goOn) -> {
            started.await();
            owners.add(cases.get(0).owner());
            throw new GateException("it threw");
        };
        assertThatThrownBy(() -> run(10, List.of(stuck, broken))).hasMessage("it threw");
        assertThat(owners).containsExactlyInAnyOrder("A", "B");
    }

    /** Five to a class: A.0 to A.4, B.0, and so on. */
    private static Case benchmark(int index) {
        return new Case((char) ('A' + index / 5) + "." + index % 5, new TreeMap<>(), "");
    }

    private List<Row> simulate(int count, long seconds) {
        secondsLeft = seconds;
        return run(count, List.of(this::round));
    }

    private List<Row> run(int count, List<Rounds.Lane> lanes) {
        Set<Case> cases =
                IntStream.range(0, count).mapToObj(RoundsTest::benchmark).collect(Collectors.toSet());
        Rounds.Side before = new Rounds.Side(cases, new Recording("run"));
        Rounds.Side after = new Rounds.Side(cases, new Recording("run"));
        Agenda agenda = new Agenda(gate.limit(), Pace.QUICK, distance);
        return new Rounds(gate, agenda, before, after, rows -> {}).run(lanes);
    }

    private boolean round(List<Case> cases, Predicate<Rounds.Pair> goOn) {
        List<String> measured = new ArrayList<>();
        secondsLeft--;
        for (Case of : cases) {
            if (secondsLeft-- <= 0) {
                return false;
            }
            measured.add(of.benchmark().replace(".", ""));
            if (!goOn.test(new Rounds.Pair(
                    of, Synthetic.fork(of, time()), Synthetic.fork(of, time() * slowdown.applyAsDouble(of))))) {
                break;
            }
        }
        rounds.add(String.join(" ", measured));
        return true;
    }

    private double time() {
        drift += noise / 2 * random.nextGaussian();
        double spike = random.nextInt(30) == 0 ? 5 * noise : 0;
        return Math.exp(drift + spike + noise * random.nextGaussian());
    }
}
