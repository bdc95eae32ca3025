package dev.umpire.verifier.oracle;

import static java.util.Objects.requireNonNull;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.GameFile;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers the inputs of a file's stated reading: by search, or by the claims that can be trusted. Those are the claims that
 * are proved, or else the ones that the user names. Inputs must be within the limits. Whatever answers may throw as
 * evaluating does, and spends the arena's budget.
 */
@Internal
public final class AnswerKey implements AutoCloseable {
    /** Proofs take about a second, so {@link #answer} does without them until search has cost this much. */
    private static final long STEPS_BEFORE_PROOFS = 20_000_000;

    private final GameFile file;
    private final Arena arena;
    private final boolean isNamed;
    private final AutomatonOracle automaton;
    private final List<ClaimOracle> candidates;
    private final Map<ClaimOracle, Verdict> verdicts = new LinkedHashMap<>();
    private @Nullable ClaimStandings standings;
    private @Nullable Verdict noDraws;
    private boolean isShortOfDraws;
    private long stepsBeforeProofs = STEPS_BEFORE_PROOFS;

    private AnswerKey(GameFile file, Arena arena, List<String> against) {
        this.file = file;
        this.arena = arena;
        isNamed = !against.isEmpty();
        automaton = new AutomatonOracle(arena);
        Stream<FileClaim> claims = isNamed
                ? against.stream().distinct().map(this::find)
                : arena.rules().claims().stream().filter(claim -> claim.expectation() != FileClaim.Expectation.REFUTED);
        candidates = claims.map(claim -> new ClaimOracle(arena, claim))
                .filter(oracle -> isNamed || oracle.mayAnswer())
                .toList();
    }

    /**
     * A key that solves in this arena.
     *
     * @param against the claims to take on the user's word; none for those that are proved
     * @throws InvalidGame unless each of those exists and at least holds
     */
    public static AnswerKey of(GameFile file, Arena arena, List<String> against) {
        var key = new AnswerKey(file, arena, against);
        if (key.isNamed) {
            key.verdicts().forEach(key::requireHolding);
        }
        return key;
    }

    /** The answer by search while that is cheap, then by a claim, and failing both by search however long it takes. */
    public Answer answer(Bindings inputs) {
        if (stepsBeforeProofs > 0) {
            long before = arena.budget().steps();
            Optional<Answer> searched = arena.budget().attempt(stepsBeforeProofs, () -> bySearch(inputs));
            stepsBeforeProofs =
                    searched.isEmpty() ? 0 : stepsBeforeProofs - (arena.budget().steps() - before);
            if (searched.isPresent()) {
                return searched.get();
            }
        }
        return byClaim(inputs).orElseGet(() -> bySearch(inputs));
    }

    public Answer bySearch(Bindings inputs) {
        List<String> outputs = Answer.outputs(arena, inputs);
        // An input with no right output is an error, which the file's `answer` reports.
        return new Answer(outputs.isEmpty() ? List.of(arena.answer(inputs).printed()) : outputs, Answer.SEARCH);
    }

    /** The answer by the first trusted claim that gives one, or else, if none was named, by an automaton. The first call waits for the proofs. */
    public Optional<Answer> byClaim(Bindings inputs) {
        for (Map.Entry<ClaimOracle, Verdict> claim : verdicts().entrySet()) {
            Optional<Answer> answer = isTrusted(claim.getValue())
                    ? arena.withinMemory(
                            () -> byClaim(claim.getKey(), claim.getValue() instanceof Verdict.Proved, inputs))
                    : Optional.empty();
            if (answer.isPresent()) {
                return answer;
            }
        }
        return isNamed ? Optional.empty() : automaton.answer(inputs);
    }

    public AutomatonOracle automaton() {
        return automaton;
    }

    /** Starts the proofs if need be, without waiting for them. */
    public void startProofs() {
        if (standings == null) {
            List<FileClaim> claims = candidates.stream().map(ClaimOracle::claim).toList();
            standings =
                    new ClaimStandings(file, claims, isNamed ? ClaimStandings.FOR_NAMED : ClaimStandings.FOR_PROOFS);
        }
    }

    /** The claims that {@link #byClaim} uses. */
    public List<FileClaim> trusted() {
        return claims(this::isTrusted);
    }

    /** The claims that would be trusted only if the user named them. */
    public List<FileClaim> untrusted() {
        return claims(verdict -> verdict instanceof Verdict.Holds && !isNamed);
    }

    /** Whether a claim of either list, taken on the user's word, says what the answer to these inputs is. */
    public boolean settles(FileClaim claim, Bindings inputs) {
        return candidates.stream()
                .anyMatch(each -> each.claim().name().equals(claim.name())
                        && each.outputs(inputs, ClaimStandings.endsInDraws(arena.rules()))
                                .isPresent());
    }

    /** Whether some input went unanswered because a draw could not be ruled out. */
    public boolean isShortOfDraws() {
        return isShortOfDraws;
    }

    @Override
    public void close() {
        if (standings != null) {
            standings.close();
        }
    }

    private Optional<Answer> byClaim(ClaimOracle oracle, boolean isProved, Bindings inputs) {
        String name = oracle.claim().name();
        // In a game that splits, a loop is an error and never a draw.
        boolean mayDraw = !arena.rules().mechanics().splits() && !(noDraws instanceof Verdict.Proved);
        Optional<List<String>> outputs = oracle.outputs(inputs, mayDraw);
        if (outputs.isPresent() || !mayDraw) {
            return outputs.map(all -> new Answer(all, Answer.claim(name, isProved)));
        }
        return oracle.outputs(inputs, false).flatMap(all -> {
            noDraws = noDraws == null ? ClaimStandings.noDraws(file) : noDraws;
            if (noDraws instanceof Verdict.Proved || isSumOfSeveral(inputs)) {
                return Optional.of(new Answer(all, Answer.claim(name, isProved)));
            }
            // The user's word covers endless play too, unless search has met some.
            boolean isVouchedFor =
                    isNamed && noDraws instanceof Verdict.Holds && !ClaimStandings.endsInDraws(arena.rules());
            isShortOfDraws |= !isVouchedFor;
            return isVouchedFor ? Optional.of(new Answer(all, Answer.claim(name, false))) : Optional.empty();
        });
    }

    /** Such a sum is decided by its Grundy value. */
    private boolean isSumOfSeveral(Bindings inputs) {
        return arena.rules().mechanics().sum().isPresent()
                && arena.start(inputs).parts().size() > 1;
    }

    private boolean isTrusted(Verdict verdict) {
        return verdict instanceof Verdict.Proved || (isNamed && verdict instanceof Verdict.Holds);
    }

    private List<FileClaim> claims(Predicate<Verdict> test) {
        return verdicts().entrySet().stream()
                .filter(each -> test.test(each.getValue()))
                .map(each -> each.getKey().claim())
                .toList();
    }

    private Map<ClaimOracle, Verdict> verdicts() {
        if (verdicts.size() < candidates.size()) {
            startProofs();
            arena.evaluator()
                    .prepare(candidates.stream()
                            .flatMap(ClaimOracle::expressions)
                            .toList());
            Iterator<Verdict> found = requireNonNull(standings).await().iterator();
            candidates.forEach(candidate -> verdicts.put(candidate, found.next()));
        }
        return verdicts;
    }

    private FileClaim find(String name) {
        List<FileClaim> claims = arena.rules().claims();
        String known = claims.stream().map(FileClaim::name).collect(Collectors.joining(", "));
        return claims.stream()
                .filter(claim -> claim.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        refusal(name, "there is no such claim" + (known.isEmpty() ? "" : "; the claims are " + known)));
    }

    private void requireHolding(ClaimOracle oracle, Verdict verdict) {
        String name = oracle.claim().name();
        if (verdict instanceof Verdict.Refuted refuted) {
            throw refusal(
                    name, "it is refuted" + Words.at(refuted.counterexample().values()));
        }
        if (verdict instanceof Verdict.Undecided undecided) {
            throw refusal(name, "it is undecided: " + undecided.reason());
        }
    }

    /** The error for a named claim that is no oracle. */
    public InvalidGame refusal(String claim, String why) {
        return arena.rules().error("cannot take answers from `" + claim + "`: " + why, "");
    }
}
