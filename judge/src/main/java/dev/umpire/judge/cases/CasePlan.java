package dev.umpire.judge.cases;

import dev.umpire.rules.tree.FileClaim;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rounds of cases for one problem and one seed. They are made as they are needed, and shared by the programs. */
public final class CasePlan {
    /** The runs of each round. Together, with one case a run, they take a Python program about five seconds. */
    private static final int ORDERED_RUNS = 160;

    private static final int RANDOM_RUNS = 80;
    private static final int SWEPT_RUNS = 40;
    private static final int CLAIMED_RUNS = 50;

    /** Where each case takes a run of its own, only so many are made to choose from. */
    private static final int UNBATCHED_CHOICE = 300;

    /** Cases of fewer characters are all alike in cost. */
    private static final int SHORT_TEXT = 64;

    private final ContestProblem problem;
    private final long seed;
    private final Set<String> notes = new LinkedHashSet<>();
    private final OrderedCases inOrder;
    private final Round samples;
    private final Round ordered;
    private final Round random;
    private final Round swept;
    private final Round claimed;
    private @Nullable LimitCases largest;
    private @Nullable Boolean hasClaim;

    /** Throws {@link InvalidGame} if the rules contradict a sample, or a claim that the user has named gives no answers. */
    public CasePlan(ContestProblem problem, boolean isAgainstNamedClaims, long seed) {
        this.problem = problem;
        this.seed = seed;
        Batching batching = problem.batching();
        boolean isBatched = batching.most() > 1;
        samples = Round.of("samples", SampleCases.of(problem));
        inOrder = new OrderedCases(problem, OrderedCases.USUAL_INPUTS, notes::add);
        ordered = new Round("inputs in size order", inOrder::more, ORDERED_RUNS, batching);
        random = randomRound(isBatched ? RandomCases.USUAL : UNBATCHED_CHOICE, RANDOM_RUNS, 0);
        swept = round(
                "inputs with one value swept",
                SWEPT_RUNS,
                () -> inOrder.made().stream()
                        .limit(isBatched ? 1 : 0)
                        .flatMap(smallest -> new RandomCases(problem, random(1)).swept(smallest).stream())
                        .toList());
        claimed = claimedRound(isBatched ? ClaimedCases.USUAL : UNBATCHED_CHOICE, CLAIMED_RUNS, 0);
        if (isAgainstNamedClaims) {
            var probing = new ClaimedCases(problem, new Random(0));
            for (FileClaim claim : problem.key().trusted()) {
                if (!probing.isOracle(claim)) {
                    throw problem.key()
                            .refusal(
                                    claim.name(),
                                    "it does not say what the right output is for inputs at the true limits;"
                                            + (problem.rules().accepted().isEmpty()
                                                    ? " write one such as `answer == ...` or `wins == ...`"
                                                    : " write one such as `winning(...) == ...`"));
                }
            }
        }
    }

    public Round samples() {
        return samples;
    }

    public Round ordered() {
        return ordered;
    }

    /** What lies behind {@link #ordered}. */
    public OrderedCases inOrder() {
        return inOrder;
    }

    public Round random() {
        return random;
    }

    public Round swept() {
        return swept;
    }

    /** Empty unless {@link #hasClaim}. */
    public Round claimed() {
        return claimed;
    }

    public Round largest() {
        return Round.of("largest inputs", limitCases().answered());
    }

    /** The inputs at the true limits whose answers are not known. */
    public List<TestCase> unanswered() {
        return limitCases().unanswered();
    }

    /** As many small cases as the layout says that a file may hold; none unless it says so, and that is more than a run gets anyway. */
    public List<TestCase> fullFile() {
        int most = problem.batching().most();
        List<TestCase> light = inOrder.made().stream()
                .filter(each -> most * each.load().likely() <= 1)
                .toList();
        return !problem.batching().isStated() || most <= problem.batching().usual() || light.isEmpty()
                ? List.of()
                : IntStream.range(0, most)
                        .mapToObj(i -> light.get(i % light.size()))
                        .toList();
    }

    /** Further rounds, for a user who wants so many cases in all and is still so many short. Each pass draws others. */
    public List<Round> further(int wanted, int missing, int pass) {
        double all = Double.POSITIVE_INFINITY;
        var longer = new OrderedCases(problem, Math.max(wanted, OrderedCases.USUAL_INPUTS), note -> {});
        List<Round> drawn =
                List.of(randomRound(missing / 2 + 10, all, pass), claimedRound(missing / 2 + 10, all, pass));
        return pass == 1
                ? drawn
                : Stream.concat(
                                Stream.of(new Round(ordered.name(), longer::more, all, Batching.SINGLE)),
                                drawn.stream())
                        .toList();
    }

    /** Warnings about the rounds that have been made: which were empty or cut short, why, and what to do about it. */
    public List<String> notes() {
        return Stream.concat(
                        notes.stream(),
                        Stream.of("A draw could not be ruled out, so a claim answered only where it says who wins;"
                                        + " one about `winner` would answer everywhere.")
                                .filter(note -> problem.key().isShortOfDraws()))
                .toList();
    }

    /** Whether a trusted claim or a proved automaton answers large inputs. It waits for the proofs. */
    public boolean hasClaim() {
        if (hasClaim == null) {
            var probing = new ClaimedCases(problem, new Random(0));
            hasClaim = problem.key().trusted().stream().anyMatch(probing::isOracle)
                    || problem.key().automaton().automaton().isPresent();
            if (!hasClaim) {
                String holding = problem.key().untrusted().stream()
                        .filter(probing::isOracle)
                        .map(FileClaim::name)
                        .collect(Collectors.joining(","));
                notes.add("No proved claim gives the answer, so only what search can solve was checked.");
                notes.add(
                        holding.isEmpty()
                                ? "To check larger inputs, add a claim that gives the answer; `umpire guess` may find one."
                                : "To try the true limits on the word of a claim that holds: --against " + holding);
            }
        }
        return hasClaim;
    }

    private Round randomRound(int wanted, double runs, int pass) {
        return round("random inputs", runs, () -> {
            List<TestCase> legal = Stream.concat(inOrder.made().stream(), samples.all().stream())
                    .toList();
            return new RandomCases(problem, random(2 + 3L * pass))
                    .scattered(wanted, legal, pass == 0 ? notes::add : note -> {});
        });
    }

    private Round claimedRound(int wanted, double runs, int pass) {
        return round(
                "inputs from all over the limits",
                runs,
                () -> hasClaim()
                        ? new ClaimedCases(problem, random(3 + 3L * pass))
                                .spread(wanted, pass == 0 ? notes::add : note -> {})
                        : List.of());
    }

    private LimitCases limitCases() {
        if (largest == null) {
            largest = afresh(() -> new LimitCases(problem, hasClaim(), random(4), notes::add));
        }
        return largest;
    }

    /** As many of some cases as fit in so many runs. The shorter come first: a slow program then gets the most from its time. */
    private Round round(String name, double runs, Supplier<List<TestCase>> all) {
        var chosen = new Round(name, Round.once(() -> afresh(all)), runs, problem.batching());
        Comparator<TestCase> byLength = Comparator.comparingInt(
                each -> Integer.highestOneBit(each.text().length() / SHORT_TEXT));
        return new Round(
                name,
                Round.once(() -> chosen.all().stream().sorted(byLength).toList()),
                Double.POSITIVE_INFINITY,
                problem.batching());
    }

    /** What is drawn depends on what search costs, which must not depend on how far some program got before. */
    private <T> T afresh(Supplier<T> making) {
        ordered.all();
        problem.arena().game().forget();
        return making.get();
    }

    /** Seeds that differ little would start alike in {@link Random}, so they are mixed first. */
    private Random random(long use) {
        return new Random(new SplittableRandom(seed * 1_000_003 + use).nextLong());
    }
}
