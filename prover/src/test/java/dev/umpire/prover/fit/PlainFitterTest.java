package dev.umpire.prover.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlainFitterTest {
    private static final Expression.Variable A = new Expression.Variable("a", Point.BOUND);
    private static final Expression.Variable B = new Expression.Variable("b", Point.BOUND + 1);
    private static final Grammar GRAMMAR =
            Grammar.of(new Vocabulary(List.of(A, B), List.of(), List.of(), Set.of(), Set.of()), List.of());

    @Test
    void aRunOfResiduesIsAComparison() {
        assertThat(text(PlainFitter.fitQuickly(GRAMMAR, cases(1, 400, (a, b) -> b / 10 % 2 == 0))))
                .isEqualTo("b % 20 <= 9");
    }

    @Test
    void misereNimIsNimWithASpecialCase() {
        Observations cases = cases(30, 30, (a, b) -> (Math.max(a, b) <= 1) == (a == b));
        assertThat(text(PlainFitter.fitQuickly(GRAMMAR, cases))).isEqualTo("a != b if a > 1 else a + b != 1");
    }

    @Test
    void aSpecialCaseGoesFirstAndCoversWhatLiesBelowTheLimits() {
        Observations all = cases(30, 30, (a, b) -> (a == 1) == (b % 3 == 0));
        Observations positive = all.chosen(IntStream.range(0, all.size())
                .filter(i -> A.at(all.point(i)) > 0)
                .boxed()
                .toList());
        assertThat(text(PlainFitter.fitQuickly(GRAMMAR, positive))).isEqualTo("b % 3 == 0 if a <= 1 else b % 3 != 0");
    }

    @Test
    void eachValueOfAModeGetsItsOwnFormula() {
        Observations cases =
                cases(4, 300, (a, b) -> a == 0 ? Integer.bitCount(b) % 2 == 1 : a == 2 ? b > 9 : b % 7 == 3);
        assertThat(text(Modes.fit(GRAMMAR, cases, some -> Fitter.improve(GRAMMAR, some, 9))))
                .isEqualTo("popcount(b) % 2 == 1 if a == 0 else b % 7 == 3 if a in [1, 3] else b > 9");
    }

    @Test
    void scatteredExceptionsAreListed() {
        assertThat(text(patched((a, b) -> a > b || (a == 3 && (b == 5 || b == 9)))))
                .isEqualTo("(a == 3 and b in [5, 9]) or a > b");
    }

    @Test
    void aCornerOfExceptionsGetsItsOwnFormula() {
        assertThat(text(patched((a, b) -> Math.max(a, b) <= 3 ? (a + b) % 2 == 1 : a > b)))
                .isEqualTo("a % 2 != b % 2 if max(a, b) <= 3 else a > b");
    }

    @Test
    void aLateExceptionIsNotPatched() {
        assertThat(patched((a, b) -> a > b || (a == 21 && b == 34))).isEmpty();
    }

    private static Optional<Fit> patched(BiPredicate<Integer, Integer> holds) {
        return Patches.fit(GRAMMAR, cases(40, 40, holds), some -> Fitter.improve(GRAMMAR, some, 5));
    }

    private static String text(Optional<Fit> fit) {
        return fit.orElseThrow().formula().text();
    }

    /** Every a and b below these bounds, in order of their sum. */
    private static Observations cases(int as, int bs, BiPredicate<Integer, Integer> holds) {
        List<Point> points = new ArrayList<>();
        for (int sum = 0; sum < as + bs; sum++) {
            for (int a = Math.max(0, sum - bs + 1); a <= Math.min(sum, as - 1); a++) {
                points.add(new Point(new int[] {a, sum - a}));
            }
        }
        return new Observations(
                points,
                points.stream()
                        .mapToInt(point -> holds.test(A.at(point), B.at(point)) ? 1 : 0)
                        .toArray(),
                true);
    }
}
