package dev.umpire.judge.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.judge.input.ClaimEdges;
import dev.umpire.judge.input.Draft;
import dev.umpire.judge.input.InputSampler;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.input.Scale;
import dev.umpire.judge.input.Smaller;
import dev.umpire.judge.input.ValueNumbers;
import dev.umpire.prover.logic.NeedsZ3;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.Value;
import dev.umpire.rules.layout.LayoutReader;
import dev.umpire.verifier.check.GameFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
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
                "layout cases, count in 3..5: n, a | 3/1 1/1 2/1 2/",
                "layout: n; a, i for i in 1..2 | 1/1 1/1 2/"
            })
    void framesTheFirstCases(String layout, String file) {
        String written = with(
                "input n in 1..9, a in 1..9\n" + layout + MOVE,
                problem -> problem.inputFile(ordered(problem)
                        .subList(0, Math.min(2, problem.batching().most()))));
        assertThat(written).isEqualTo(file.replace('/', '\n'));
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
        assertThat(String.join(" + ", orderedTexts("input a in bags(1..2, 2)\nlayout: " + layout + MOVE)))
                .isEqualTo(cases.replace('/', '\n'));
    }

    @Test
    void aBagStaysSortedIfAnOutputNamesAPlaceInIt() {
        assertThat(orderedTexts("""
                input a in bags(1..2, 2)
                layout: a
                state x = split(a)
                move take: x -> y for y in 0..x - 1
                accept -1 if not wins
                accept i, y for i, y in winning(take)
                """)).containsExactly("1 1\n", "1 2\n", "2 2\n");
    }

    @Test
    void textsThatOnlyRenameLettersArePutOff() {
        assertThat(orderedTexts("input s in texts(\"abcd\", 1..2)\nlayout: s" + MOVE))
                .startsWith("a\n", "aa\n", "ab\n", "ba\n", "b\n")
                .hasSize(20);
    }

    @Test
    void queriesOfOneInputShareACase() {
        assertThat(orderedTexts("input n in 2..3\nquery q in 1..n times 1..2\nlayout: n, len(queries); queries" + MOVE))
                .containsExactly("2 2\n1 2\n", "3 2\n1 2\n", "3 1\n3\n");
    }

    @Test
    void aLayoutThatHidesAnInputIsAnError() {
        assertThatThrownBy(() -> orderedTexts("input n in 1..9, k in 1..2\nlayout: n\nmove n -> n - k if n >= k"))
                .hasMessage("""
                a.game: error: the layout writes the same text for n = 1, k = 1 and for n = 1, k = 2, whose answers differ
                  help: let `layout` write every input""");
    }

    /** The layout's reader, which shares no code with the drawing, refuses whatever is outside the limits. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "input n in 2..300 step 2, p in lists(1..n - 1, n - 1) / require all(p[i] <= i + 1 for i in indices(p)) | n; p",
                "input s in texts('01?', 1..200), k in -10**18..10**18 step 5 / require s == reversed(s) | k; s",
                "input n in 1..300, m in 1..300, g in grids('.#', n, m) / require n * m <= 300 | n, m; row for row in g",
                "input a in lists(0..1, 60) / require sum(a) == 30 | a",
                "input a in lists(1..1000, 1..200) / require all(a[i] != a[i + 1] for i in 0..len(a) - 2) | len(a); a",
                "input n in 2..12, a in lists(1..2**n - 1, n) / require all((a[i] >> j) & 1 == (a[j] >> i) & 1 for i in 0..n - 1 for j in 0..n - 1) | n; a",
                "input n in 1..99, t in trees(n), r in rooted_trees(n), p in permutations(n) | n; u, v for u, v in t; u, v for u, v in r; p",
                "input n in 1..30, g in dags(n, 0..400), h in digraphs(n, 0..900) | n, len(g), len(h); u, v for u, v in g; u, v for u, v in h",
                "input n in 1..30, g in graphs(n, 0..500), h in connected_graphs(n, 0..60) | n, len(g), len(h); u, v for u, v in g; u, v for u, v in h",
                "input c in sets((1..9, 1..9), 1..81), w in lists(texts('ab', 1..9), 1..9) | len(c), len(w); u, v for u, v in c; w",
                "input n in 1..50 / query l in 1..n, r in l..n times 2..300 / require l + r != 7 | n, len(queries); l, r for l, r in queries"
            })
    void everyInputIsLegalAndTheLimitsAreReached(String inputs, String layout) {
        with(inputs.replace(" / ", "\n") + "\nlayout cases: " + layout + MOVE, problem -> {
            List<TestCase> cases = everyKind(problem);
            assertThat(new LayoutReader(problem.arena()).read(problem.inputFile(cases)))
                    .hasSameSizeAs(cases)
                    .hasSizeGreaterThan(40);
            InputSizes reached = cases.stream().map(TestCase::sizes).reduce(problem.ceiling(), InputSizes::max);
            assertThat(reached.reachLimits()).as("%s", reached).isTrue();
            return cases;
        });
    }

    @Test
    void treesComeAsPathsAndStarsAndInAnyOrder() {
        List<Value> trees = with(
                "input n in 1..200, t in trees(n)\nlayout: n; u, v for u, v in t" + MOVE,
                problem -> largest(problem).stream()
                        .map(each -> each.written(0).get(1))
                        .toList());
        assertThat(trees.stream()
                        .map(tree -> Collections.max(LongStream.of(ValueNumbers.of(tree))
                                .boxed()
                                .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                                .values())))
                .contains(2L, 3L, 198L);
        assertThat(trees)
                .anyMatch(tree ->
                        tree.elements().stream().anyMatch(edge -> edge.at(0).compareTo(edge.at(1)) > 0));
    }

    @Test
    void inputsAreAimedAtAClaimsEdges() {
        List<Long> gaps = with(
                "input n in 0..10**18, k in 10**6..10**9\nlayout: n, k" + MOVE
                        + "def rest(n, k) = n % (3 * k)\nclaim c: wins or rest(n, k) >= k",
                problem -> {
                    var sampler = new InputSampler(problem.limits(), new Random(1));
                    var edge = ClaimEdges.of(problem.arena(), problem.rules().claims())
                            .get(0);
                    return Stream.generate(() ->
                                    sampler.draw(Scale.upTo(Scale.FULL, 1)).orElseThrow())
                            .limit(10)
                            .flatMap(input -> sampler.aim(input, edge).stream())
                            .map(input -> input.written().get(0).number()
                                            % (3 * input.written().get(1).number())
                                    - input.written().get(1).number())
                            .toList();
                });
        assertThat(gaps).contains(-1L, 0L, 1L);
    }

    @Test
    void aRequireThatCannotBeMetIsNamed() {
        List<String> notes = new ArrayList<>();
        with(
                "input n in 10..10**9\nrequire is_prime(n * n)\nlayout: n" + MOVE,
                problem -> new RandomCases(problem, new Random(1)).scattered(20, List.of(), notes::add));
        assertThat(notes).anyMatch(note -> note.contains("could not be made to meet `is_prime(n * n)`"));
    }

    @Test
    @NeedsZ3
    void anOctalGameIsAnsweredFarBeyondSearch() {
        List<TestCase> cases =
                with("""
                input n in 0..10**9
                answer grundy
                layout cases: n
                move n -> split(left, n - t - left) for t in 1..2 for left in 0..n - t""", problem -> new RandomCases(problem, new Random(1)).scattered(600, List.of(), note -> {}));
        // Guy and Smith's values from heap 72 on.
        int[] period = {4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7};
        assertThat(cases)
                .filteredOn(each -> each.written(0).get(0).number() > 1_000_000)
                .isNotEmpty()
                .allMatch(each -> each.expected()
                        .equals(period[(int) (each.written(0).get(0).number() % 12)] + "\n"));
    }

    private static <T> T with(String game, Function<ContestProblem, T> work) {
        return DeepStack.call(() -> {
            try (var problem = new ContestProblem(GameFile.parse("a.game", game), List.of())) {
                return work.apply(problem);
            }
        });
    }

    private static List<String> orderedTexts(String game) {
        return with(
                game, problem -> ordered(problem).stream().map(TestCase::text).toList());
    }

    private static List<TestCase> ordered(ContestProblem problem) {
        return new OrderedCases(problem, 100, note -> {}).more();
    }

    private static List<TestCase> largest(ContestProblem problem) {
        return new LimitCases(problem, false, new Random(1), note -> {}).answered();
    }

    /** Cases at the limits, random ones, and what shrinking would try for one of them. */
    private static List<TestCase> everyKind(ContestProblem problem) {
        List<TestCase> all = new ArrayList<>(largest(problem));
        Draft input = problem.draft(all.get(0), 0);
        all.addAll(new RandomCases(problem, new Random(1)).scattered(60, List.of(), note -> {}));
        Smaller.than(input)
                .limit(30)
                .flatMap(values -> problem.limits().legal(input, values).stream())
                .flatMap(smaller -> problem.toCase(List.of(smaller), List.of(), Stage.RANDOM).stream())
                .forEach(all::add);
        return all;
    }
}
