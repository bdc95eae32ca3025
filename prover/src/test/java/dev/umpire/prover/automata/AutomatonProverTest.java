package dev.umpire.prover.automata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.recheck.CertificateCheck;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Ints;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Term;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomatonProverTest {
    private static final String QUEEN =
            "input a in 0..10**9, b in 0..10**9;move a -> a - t for t in 1..a;move b -> b - t for t in 1..b;move a, b -> a - t, b - t for t in 1..min(a, b);";
    private static final String HALF = "input n in 1..;move n -> n - t for t in 1..n // 2;";
    private static final String AT_LEAST_TWO = "input n in 0..;move n -> n - t for t in 2..n;";
    private static final String FIBONACCI_NIM =
            "input n in 2..10**18;state most = n - 1;move n, most -> n - t, 2 * t for t in 1..min(n, most);";

    private static Arena arena(String statements) {
        return Arenas.of(statements.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            quoteCharacter = '"',
            value = {
                "8 states, which reads a, b in Zeckendorf@" + QUEEN
                        + "claim c: wins == (min(a, b) != (abs(a - b) + isqrt(5 * (a - b) ** 2)) // 2)",
                "5 states, which reads n, most in Zeckendorf@" + FIBONACCI_NIM + "claim c: wins != is_fibonacci(n)",
                "3 states, which reads n in base 2@" + HALF + "claim c: wins == (n & n + 1 != 0)",
                "5 states, which reads a, b, c in base 2@input a in 0.., b in 0.., c in 0..;misere;move a -> y for y in 0..a - 1;move b -> y for y in 0..b - 1;move c -> y for y in 0..c - 1;claim c: wins == ((xor(a, b, c) == 0) == (max(a, b, c) <= 1))",
                "5 states, which reads n in base 2 and gives the Grundy value@input n in 0..;move n -> split();move n -> i for i in 0..n - 1;move n -> split(i, j) for i in 0..n - 1 for j in 0..i - 1;claim c: grundy == 2 * n + 1 - popcount(n) % 2",
                "base 3@input n in 0..;move n -> t for t in n // 3..n // 3 if n > 0;claim c: wins != wins(3 * n + 1)",
                "reads n + 2 in@input n in 1..;win if n <= 0;move n -> n - t for t in 1..3;claim c: wins == (n % 4 != 1)",
                "reads n, turn in@input n in 0..;move n -> n - t for t in ([1, 2] if turn == First else [2]) if t <= n;claim c: winner(turn=Second) == First if n > 2"
            })
    void provesAGameAndTheCheckerAgrees(String words, String game) {
        var proof = (ProofResult.Proof) Arenas.attempt(arena(game)).orElseThrow();
        assertThat(proof.words()).contains(words);
        var check = new CertificateCheck(proof.certificate());
        assertThat(check.failure()).isEmpty();
        assertThat(check.confirmed()).isGreaterThan(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "play need not end@input n in 0..;move n -> n + 1;claim c: wins == (n % 2 == 0)",
                "it loops far out@" + HALF + "move n -> n if n == 100000;claim c: wins == (n & n + 1 != 0)",
                "a draw far out@" + HALF + "draw if n == 100000;claim c: wins == (n & n + 1 != 0)",
                "an error in a rule@" + HALF + "lose if [0, 0][n // 50000] == 1;claim c: wins == (n & n + 1 != 0)",
                "an error in the claim@" + HALF + "claim c: wins == (n & n + 1 != 0) if popcount(100000 - n) >= 0",
                "an endless def@" + HALF + "def f(n) = n < 100000 or f(n);claim c: wins == (n & n + 1 != 0) if f(n)",
                "a position below the domain@" + HALF
                        + "lose if n < -5;claim c: wins(100000 - n) or not wins(100000 - n) if n < 0 or n > 100003"
            })
    void provesNothingOf(String trap, String game) {
        assertThat(Arenas.attempt(arena(game))).as(trap).isEmpty();
    }

    @Test
    void refutesAtTheSmallestCaseFarBeyondSearch() {
        Arena arena = arena(QUEEN + "claim c: wins if a + b > 10**6");
        var found = (ProofResult.FalseCase) Arenas.attempt(arena).orElseThrow();
        long gap = LongStream.iterate(1, d -> d + 1)
                .filter(d -> 2 * golden(d) + d > 1_000_000)
                .findFirst()
                .orElseThrow();
        assertThat(found.values()).isEqualTo(Map.of("a", Value.of(golden(gap)), "b", Value.of(golden(gap) + gap)));
        assertThat(found.smallest()).isTrue();
    }

    @Test
    void refutesACaseOfMoreVariablesThanThePositionHas() {
        var found = (ProofResult.FalseCase) Arenas.attempt(
                        arena(
                                HALF
                                        + "claim c: wins(p // 2) for p in 5000.. for q in [0] for r in [1] for s in [2] for t in [3] for u in [4]"))
                .orElseThrow();
        assertThat(found.values().values()).extracting(Value::number).containsExactly(8190L, 0L, 1L, 2L, 3L, 4L);
    }

    private static long golden(long gap) {
        return (gap + Ints.isqrt(5 * gap * gap, 0)) / 2;
    }

    @Test
    void aFalseCaseBeyondTheLimitsIsNoCase() {
        String claim = "move n -> n - t for t in 1..n // 2;claim c: wins if n > 2**20";
        assertThat(Arenas.attempt(arena("input n in 1..2**21 - 2;" + claim)))
                .containsInstanceOf(ProofResult.Proof.class);
        assertThat(Arenas.attempt(arena("input n in 1..2**21 - 1;" + claim)))
                .containsInstanceOf(ProofResult.FalseCase.class);
    }

    @Test
    void answersPlaysAndDrawsLossesAtTheTrueLimits() {
        Arena arena = arena(QUEEN);
        var solver = new AutomatonSolver(arena);
        ProvedAutomaton automaton = solver.ofInputs(false).orElseThrow();
        assertThat(solver.coversInputs(automaton)).isTrue();
        List<Bindings> losses = solver.losingInputs(automaton, 40, new Random(1));
        assertThat(losses)
                .hasSize(40)
                .allMatch(inputs -> isGolden(arena.start(inputs))
                        && arena.brokenLimit(inputs).isEmpty())
                .anyMatch(inputs -> arena.start(inputs).values().get(0).number() > 100_000_000);
        Line line = new AutomatonSource(arena, automaton)
                .bestPlay(Position.of(0, List.of(Value.of(999_999_999), Value.of(123_456_789))));
        assertThat(IntStream.range(0, line.turns().size()))
                .isNotEmpty()
                .allMatch(i -> isGolden(line.turns().get(i).leaves()) == (i % 2 == 0));
    }

    private static boolean isGolden(Position position) {
        long a = position.values().get(0).number();
        long b = position.values().get(1).number();
        return Math.min(a, b) == golden(Math.abs(a - b));
    }

    @Test
    void givesGrundyValuesOfHugeHeaps() {
        Arena arena = arena(AT_LEAST_TWO);
        ProvedAutomaton automaton = new AutomatonSolver(arena).ofInputs(true).orElseThrow();
        assertThat(automaton.ask(Term.GRUNDY, Position.of(0, List.of(Value.of(2_000_000_000_001L)))))
                .hasValue(1_000_000_000_000L);
        assertThat(automaton.ask(Term.GRUNDY, Position.of(0, List.of(Value.of(-1)))))
                .isEmpty();
    }

    /** Each change to one entry of the table is refused unless it changes no position. Some are put to the checker too. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "false@input n in 0.., m in 0..;misere;move n -> t for t in 0..n - 1;move m -> t for t in 0..m - 1",
                "true@" + AT_LEAST_TWO
            })
    void noMutatedAutomatonIsProved(boolean withGrundy, String game) {
        ProvedAutomaton right =
                new AutomatonSolver(arena(game)).ofInputs(withGrundy).orElseThrow();
        Relations relations = right.rules.reader.relations;
        Dfa dfa = right.values.dfa();
        String certificate = right.findings.written(List.of(), relations.numeration(), right.values);
        var equations = new ValueEquations(right.rules, right.domain, withGrundy);
        int refused = 0;
        for (int entry = 1; entry < dfa.size() * dfa.letters(); entry++) {
            int changed = entry;
            Relation mutant = relations
                    .table(
                            2,
                            0,
                            (state, letter) -> (dfa.next((int) state, letter)
                                            + (state * dfa.letters() + letter == changed ? 1 : 0))
                                    % dfa.size(),
                            state -> dfa.accepts((int) state))
                    .orElseThrow();
            boolean differs = !relations
                    .and(
                            right.domain,
                            relations.or(
                                    relations.without(mutant, right.values), relations.without(right.values, mutant)))
                    .isEmpty();
            assertThat(equations.failure(mutant, new Findings()).isPresent()).isEqualTo(differs);
            if (differs && refused++ % 4 == 0 && !withGrundy) {
                String forged = new Findings().written(List.of(), relations.numeration(), mutant)
                        + certificate.substring(certificate.indexOf("r1 ="));
                assertThat(new CertificateCheck(forged).failure()).isPresent();
            }
        }
        assertThat(refused).isGreaterThan(5);
    }

    /** Whatever is proved or refuted of a game with a change planted far out, plain search past the change must agree. */
    @Property(tries = 24, seed = "1919", shrinking = ShrinkingMode.OFF)
    void aPlantedChangeIsNeverProvedAway(@ForAll long seed) {
        var random = new Random(new SplittableRandom(seed).nextLong());
        int at = random.nextInt(3) > 0 ? 5 + random.nextInt(30) : 1500 + random.nextInt(600);
        String where = List.of(" if n == ", " if n == ", " if n >= ", " if n % 4096 == ")
                        .get(random.nextInt(4)) + at + ";";
        String change = List.of("lose", "win", "win", "draw", "move n -> n - 1", "move n -> n // 3", "move n -> n + 1")
                        .get(random.nextInt(7))
                + where;
        Arena arena = arena(HALF + change + "claim c: wins == (n & n + 1 != 0)");
        var plain = new Arena(arena.rules(), new Budget(), false);
        Expr condition = arena.rules().claims().get(0).condition();
        Optional<ProofResult> result =
                arena.budget().attempt(8_000_000, () -> Arenas.attempt(arena)).flatMap(found -> found);
        if (result.isPresent()) {
            OptionalLong first = LongStream.rangeClosed(1, at + 200)
                    .filter(n -> !plain.isTrue(
                            condition, AutomatonSolver.bindings(arena.rules().inputVariables(), new long[] {n})))
                    .findFirst();
            assertThat(
                            result.get() instanceof ProofResult.FalseCase found
                                    ? OptionalLong.of(found.values().get("n").number()).stream()
                                            .filter(n -> n <= at + 200)
                                            .findAny()
                                    : OptionalLong.empty())
                    .as(change)
                    .isEqualTo(first);
        }
        Statistics.collect(result.map(found -> found.getClass().getSimpleName()).orElse("Nothing"));
        Statistics.coverage(coverage -> {
            coverage.check("Proof").count(count -> count >= 2);
            coverage.check("FalseCase").count(count -> count >= 2);
        });
    }
}
