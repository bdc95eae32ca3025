package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.rules.DeepStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The inputs that are sent. */
class CasesTest {
    private static final String MOVE = "\nstate x = 1\nmove x -> 0 if x > 0\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "layout: n, a                  | 1 1/",
                "layout cases: n; a            | 2/1/1/1/2/",
                "layout eof: n, a              | 1 1/1 2/",
                "layout until \"0 0\": n, a    | 1 1/1 2/0 0/",
                "layout until \"1 1\": n, a    | 1 2/2 1/1 1/",
                "layout: n; a, i for i in 1..2 | 1/1 1/1 2/"
            })
    void framesTheFirstCases(String layout, String file) {
        Problem problem = FormulaTest.problem("input n in 1..9, a in 1..9\n" + layout + MOVE);
        List<Case> cases = ordered(problem).subList(0, problem.text().allowsBatches() ? 2 : 1);
        assertThat(problem.text().file(cases)).isEqualTo(file.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a                          | 1 1/ + 1 2/ + 2 1/ + 2 2/",
                "v for v in a               | 1/1/ + 1/2/ + 2/1/ + 2/2/",
                "a[i] for i in indices(a)   | 1/1/ + 1/2/ + 2/1/ + 2/2/",
                "sorted(a)                  | 1 1/ + 1 2/ + 2 2/",
                "a[0], a[1] - a[0]          | 1 0/ + 1 1/ + 2 0/",
                "a[0]; a                    | 1/1 1/ + 1/1 2/ + 1/2 1/ + 2/2 2/"
            })
    void bagsAreAlsoSentUnsortedWhereTheyAreOnlyListed(String layout, String cases) {
        Problem problem = FormulaTest.problem("input a in bags(1..2, 2)\nlayout: " + layout + MOVE);
        assertThat(ordered(problem).stream().map(Case::text).collect(Collectors.joining(" + ")))
                .isEqualTo(cases.replace('/', '\n'));
    }

    @Test
    void aLayoutThatHidesAnInputIsAnError() {
        Problem problem = FormulaTest.problem("input n in 1..9, k in 1..2\nlayout: n\nmove n -> n - k if n >= k");
        assertThatThrownBy(() -> ordered(problem)).hasMessage("""
                a.game: error: the layout writes the same text for n = 1, k = 1 and for n = 1, k = 2, whose answers differ
                  help: let `layout` write every input""");
    }

    @Test
    void everyInputIsWithinTheLimitsAndTheLargestAreReached() {
        Problem problem = FormulaTest.problem("""
                input n in 2..300 step 2, p in lists(1..n - 1, n - 1), s in texts("01?", n), k in -10**18..10**18 step 5
                require all(p[i] <= i + 1 for i in indices(p)) and s == reversed(s)
                layout cases: n, k; p; s""" + MOVE);
        List<Case> cases = everyKind(problem);
        for (Case each : cases) {
            List<String> lines = each.text().lines().toList();
            long[] first = numbers(lines.get(0));
            long[] parents = numbers(lines.get(1));
            assertThat(first[0]).isBetween(2L, 300L).isEven();
            assertThat(first[1]).isBetween(-1_000_000_000_000_000_000L, 1_000_000_000_000_000_000L);
            assertThat(first[1] % 5).isZero();
            assertThat(parents).hasSize((int) first[0] - 1);
            assertThat(IntStream.range(0, parents.length)).allMatch(i -> parents[i] >= 1 && parents[i] <= i + 1);
            assertThat(lines.get(2)).matches("[01?]{" + first[0] + "}");
            assertThat(new StringBuilder(lines.get(2)).reverse()).hasToString(lines.get(2));
        }
        assertThat(cases)
                .hasSizeGreaterThan(100)
                .anyMatch(each -> each.text().startsWith("300 "))
                .anyMatch(each -> each.text().contains(" 1000000000000000000\n"))
                .anyMatch(each -> each.text().contains(" -1000000000000000000\n"));
    }

    @Test
    void aBoundOnAProductIsMetAndApproached() {
        Problem problem =
                FormulaTest.problem("input n in 1..1e5, m in 1..1e5\nrequire n * m <= 1e5\nlayout cases: n, m" + MOVE);
        assertThat(everyKind(problem).stream().map(each -> numbers(each.text())).map(both -> both[0] * both[1]))
                .allMatch(product -> product >= 1 && product <= 100_000)
                .contains(100_000L);
    }

    @Test
    void anOctalGameIsAnsweredFarBeyondSearch() {
        Problem kayles = FormulaTest.problem("""
                input n in 0..10**9
                answer grundy
                layout cases: n
                move n -> split(left, n - t - left) for t in 1..2 for left in 0..n - t""");
        // Guy and Smith's values from heap 72 on.
        int[] period = {4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7};
        assertThat(DeepStack.call(() -> new RandomCases(kayles).scattered(600)))
                .filteredOn(each -> numbers(each.text())[0] > 1_000_000)
                .isNotEmpty()
                .allMatch(each -> each.answer().text().equals("" + period[(int) (numbers(each.text())[0] % 12)]));
    }

    @Test
    void randomInputsRepeatFromRunToRun() {
        String game = "input a in bags(1..1000, 1..5)\nlayout cases: a" + MOVE;
        assertThat(everyKind(FormulaTest.problem(game)).stream().map(Case::text))
                .containsExactlyElementsOf(everyKind(FormulaTest.problem(game)).stream()
                        .map(Case::text)
                        .toList());
    }

    private static long[] numbers(String line) {
        return Stream.of(line.strip().split(" ", -1)).mapToLong(Long::parseLong).toArray();
    }

    private static List<Case> ordered(Problem problem) {
        return DeepStack.call(() -> new OrderedCases(problem).get());
    }

    /** Random cases, cases at the limits, and all that shrinking would try for one of them. */
    private static List<Case> everyKind(Problem problem) {
        return DeepStack.call(() -> {
            var largest = new LimitCases(problem, input -> Optional.of(problem.search(input)));
            List<Case> all = new ArrayList<>(largest.spread(200));
            for (List<Case> corner = largest.nextCorner(); !corner.isEmpty(); corner = largest.nextCorner()) {
                all.addAll(corner);
            }
            all.addAll(new RandomCases(problem).scattered(200));
            Smaller.than(problem.limits().numbers(all.get(0).written()))
                    .flatMap(numbers -> problem.limits().fit(numbers).stream())
                    .flatMap(input -> problem.toCase(input, problem.search(input), Stage.RANDOM).stream())
                    .forEach(all::add);
            return all;
        });
    }
}
