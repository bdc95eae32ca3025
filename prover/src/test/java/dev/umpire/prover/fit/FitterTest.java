package dev.umpire.prover.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Point;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitterTest {
    private static final Vocabulary WORDS = new Vocabulary(
            List.of(new Expression.Variable("n", Point.BOUND)), List.of(), List.of(), Set.of(), Set.of());

    @ParameterizedTest
    @CsvSource({"30, 2", "100, 8"})
    void nothingFitsNoise(int count, int oneIn) {
        var random = new Random(count + oneIn);
        assertThat(fit(count, n -> random.nextInt(oneIn) == 0)).isEmpty();
    }

    @Test
    void anEarlyExceptionIsListedAndALateOneIsNot() {
        assertThat(fit(1000, n -> n % 17 == 5 || n == 93)
                        .map(fit -> fit.formula().text()))
                .contains("n == 93 or n % 17 == 5");
        assertThat(fit(1000, n -> n % 17 == 5 || n == 930)).isEmpty();
    }

    @Test
    void aMistakeInALargerCaseJoinsThoseThatAreFitted() {
        Fit fit = fit(40, n -> n < 27).orElseThrow();
        assertThat(fit.formula().text()).isEqualTo("n <= 26");
        assertThat(fit.fitted()).isGreaterThanOrEqualTo(28);
        assertThat(fit.tested()).isEqualTo(40 - fit.fitted()).isGreaterThanOrEqualTo(8);
    }

    @Test
    void aShelfFindsWhatAPlainScanDoes() {
        var random = new Random(1);
        int rows = 150;
        var shelf = new RowSetIndex(rows, new Effort(0));
        for (int i = 0; i < 300; i++) {
            shelf.add(Rows.where(rows, row -> random.nextBoolean()), i / 40);
        }
        for (int query = 0; query < 500; query++) {
            long[] wanted = Rows.where(rows, row -> random.nextInt(30) == 0);

            int to = shelf.costing(2 + random.nextInt(7));
            assertThat(shelf.first(Rows.list(wanted), to))
                    .isEqualTo(IntStream.range(0, to)
                            .filter(i -> Rows.isWithin(wanted, shelf.get(i)))
                            .findFirst()
                            .orElse(to));
        }
    }

    private static Optional<Fit> fit(int count, IntPredicate holds) {
        List<Point> points = IntStream.range(0, count)
                .mapToObj(n -> new Point(new int[] {n}))
                .toList();
        int[] values = IntStream.range(0, count).map(n -> holds.test(n) ? 1 : 0).toArray();
        return Fitter.fitQuickly(Grammar.of(WORDS, points), new Observations(points, values, true));
    }
}
