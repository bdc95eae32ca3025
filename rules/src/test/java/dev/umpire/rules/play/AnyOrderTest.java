package dev.umpire.rules.play;

import static dev.umpire.rules.play.Twins.pick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds compiled loops on several threads against a walk in order with plain search. */
class AnyOrderTest {
    private static final String GAME = "move n -> n - t for t in [1, k] if 0 < t <= n\n";

    @Property(tries = 10, seed = "31")
    void casesAndCapsAreTheSame(@ForAll long seed) {
        var random = new Random(seed);
        String text = "input n in " + pick(random, "0..", "1..12", "-5..40 step 3", "[4, 9, 4, 30]") + ", k in "
                + pick(random, "2..", "1..n", "[2, 3]") + ", a in "
                + pick(random, "bags(0.., 0..2)", "texts(\"ab\", k % 3)", "permutations(2)") + "\n" + GAME
                + pick(random, "", "require n != k\n") + "upto n = 20, k = 4, a = 2, t = 3\nclaim c: "
                + pick(random, "wins == (grundy != 0)", "wins == (grundy != 0)", "wins or n < 15", "9 // (n - 9) < 99")
                + pick(random, " for t in 0..n", " for t in 1..2 for u in [1, 1] if u < n", " if k > 2 for t in -9..9");
        Rules rules = Twins.rules(text);
        FileClaim claim = rules.claims().get(0);
        Arena plain = Twins.plain(rules);
        var inOrder = new Clipping(plain.caps(List.of()));
        Optional<Long> expected = countInOrder(plain, claim, inOrder);

        Arena quick = Twins.quick(rules, 1 + random.nextInt(3));
        Caps caps = quick.caps(List.of());
        var clipping = new Clipping(caps);
        assertThat(AnyOrder.suits(quick, claim, caps)).isTrue();
        assertThat(AnyOrder.of(quick, claim, caps).countIfAllHold(clipping))
                .as(text)
                .isEqualTo(expected);
        if (expected.isPresent()) {
            var variables = new ClaimCases(plain, claim, inOrder).variables();
            assertThat(clipping.describe(variables)).as(text).isEqualTo(inOrder.describe(variables));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sum(grundy(n=v, k=c) * c",
                "xor(grundy(n=v, k=c) * c",
                "min(grundy(n=v, k=c) - c",
                "max(grundy(n=v, k=c) * v",
                "count(wins(n=v, k=c)",
                "all(wins(n=v, k=c)",
                "any(grundy(n=v, k=c) > 9",
                "sum((grundy(n=v, k=c) + 2**62) * (1 if v < 15 else -1)",
                "sum(grundy(n=v, k=c) // (c - 7)"
            })
    void aSharedFoldHasTheSameValueOrError(String start) {
        Rules rules = Twins.rules(
                "input n in 0.., k in 1..\n" + GAME + "claim c: [" + start + " for c in 2..9 for v in 0..299)] != []");
        FileClaim claim = rules.claims().get(0);
        assertThat(Twins.leftSide(Twins.quick(rules, 3), claim)).isEqualTo(Twins.leftSide(Twins.plain(rules), claim));
    }

    /** Lines that are long enough for most cases to be tried on answers that were read ahead. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "wins == (grundy != 0)",
                "wins or wins(n=n + 1)",
                "(n % 40 != 0 or answer >= 0) and answer == grundy",
                "(n % 40 != 0 or answer >= 0) and (answer != grundy or n != 2441)",
                "wins or n + k < 2990",
                "wins(n=n + k) or wins or k < 5",
                "n % 7 == 0 or grundy < 3 + 0 // (n - 2777)"
            })
    void aLongRunOfCasesHasTheSameResult(String condition) {
        Rules rules = Twins.rules(
                "input k in 2..5, n in 0..\n" + GAME + "answer grundy\nupto n = 3000\nclaim c: " + condition);
        FileClaim claim = rules.claims().get(0);
        Arena plain = Twins.plain(rules);
        Arena quick = Twins.quick(rules, 2);
        Caps caps = quick.caps(List.of());
        assertThat(AnyOrder.of(quick, claim, caps).countIfAllHold(new Clipping(caps)))
                .isEqualTo(countInOrder(plain, claim, new Clipping(plain.caps(List.of()))));
    }

    @Test
    void aClaimMayAskHundredsOfQuestions() {
        aLongRunOfCasesHasTheSameResult(IntStream.range(0, 260)
                .mapToObj(i -> "grundy(n=n + " + i + ")")
                .collect(Collectors.joining(", ", "n > 40 or sum([", "]) > 0")));
    }

    @Test
    void aStopReachesEveryThread() {
        Rules rules = Twins.rules("input n in 0.., k in 1..\n" + GAME + "upto n = 9, k = 10**15\nclaim c: grundy < 9");
        Arena arena = Twins.quick(rules, 2);
        Caps caps = arena.caps(List.of());
        AnyOrder search = AnyOrder.of(arena, rules.claims().get(0), caps);
        var signal = new StopSignal();
        signal.raise("time is up");
        assertThatThrownBy(() -> signal.govern(() -> search.countIfAllHold(new Clipping(caps))))
                .isInstanceOf(LimitReached.class)
                .hasMessage("time is up");
    }

    private static Optional<Long> countInOrder(Arena arena, FileClaim claim, Clipping clipping) {
        long[] count = {0};
        try (var cases = new ClaimCases(arena, claim, clipping)) {
            boolean fails = cases.until(() -> ++count[0] > 0 && !arena.isTrue(claim.condition(), cases.bindings()));
            return fails ? Optional.empty() : Optional.of(count[0]);
        } catch (EvaluationError error) {
            return Optional.empty();
        }
    }
}
