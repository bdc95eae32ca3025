package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.core.heaps.HeapTable;
import dev.umpire.core.heaps.Period;
import dev.umpire.prover.induction.Deduction;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.FileClaim;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Settles a claim for every case, from the proved period of each recognised game that it asks about.
 *
 * <p>Four ways are tried, until one gives a proof or the smallest counterexample. First Z3 gets the claim and the
 * table: the values of a preperiod or period of up to 1024 heaps, and only their bound if it is longer. Then a claim
 * about one int goes to {@link Descent}. Then Z3 gets the period without the values. Last comes {@link UncappedSearch}.
 */
final class PeriodProof {
    /** The method of such a verdict. */
    static final String METHOD = "periodicity";

    private static final String TOO_LONG =
            "the table is too long for Z3, and the period alone does not settle the claim";

    private final Arena arena;
    private final OneHeap form;
    private final FileClaim claim;
    private final long effort;
    private final List<Solved> games;

    /** One choice of the constants, given by its heap 0. Its table has a period. */
    record Solved(List<Value> position, Match match, HeapTable table) {
        Period period() {
            return table.period().orElseThrow();
        }
    }

    PeriodProof(Arena arena, OneHeap form, FileClaim claim, long effort, List<Solved> games) {
        this.arena = arena;
        this.form = form;
        this.claim = claim;
        this.effort = effort;
        this.games = games;
    }

    /** Each way is tried until one gives a proof or the smallest counterexample. */
    ProofResult settle() {
        ProofResult best = directly(PeriodicValues.LONGEST_LISTED, Session.ALLOWANCE / 2);
        List<Supplier<Optional<ProofResult>>> others = List.of(
                this::byDescent,
                // Where the period alone is the reason, the values only distract Z3.
                () -> Optional.of(directly(0, Session.ALLOWANCE / 5)),
                () -> UncappedSearch.firstFalseCase(arena, claim, effort / 4));
        for (Supplier<Optional<ProofResult>> way : others) {
            if (!isFinal(best)) {
                boolean isOpen = best instanceof ProofResult.Nothing;
                best = way.get()
                        .filter(found -> isFinal(found) || (isOpen && !(found instanceof ProofResult.Nothing)))
                        .map(checkedAgainst(best))
                        .orElse(best);
            }
        }
        return best;
    }

    private static boolean isFinal(ProofResult finding) {
        return finding instanceof ProofResult.Proof
                || (finding instanceof ProofResult.FalseCase found && found.smallest());
    }

    private UnaryOperator<ProofResult> checkedAgainst(ProofResult earlier) {
        return later -> {
            if (!(earlier instanceof ProofResult.Nothing) && later instanceof ProofResult.Proof) {
                throw new IllegalStateException("the claim `" + claim.name() + "` was proved, yet fails in some case");
            }
            return later;
        };
    }

    private ProofResult directly(int longestListed, long allowance) {
        try (var session = new Session(allowance)) {
            var names = new Names();
            Deduction deduction = deduction(session, names, values(names, longestListed));
            Optional<String> failure = deduction.conclude();
            boolean isWhole = games.stream()
                    .map(Solved::period)
                    .allMatch(period -> Math.max(period.preperiod(), period.length()) <= longestListed);
            return failure.isEmpty()
                    ? proof(deduction, List.of())
                    : deduction.refute(effort / 4, METHOD, words() + ", but " + (isWhole ? failure.get() : TOO_LONG));
        } catch (OutOfReach e) {
            return new ProofResult.Nothing(words() + ", but " + e.reason());
        }
    }

    private Optional<ProofResult> byDescent() {
        try (var session = new Session(Session.ALLOWANCE / 5)) {
            var names = new Names();
            Map<HeapGame, Definition> values = values(names, 0);
            Deduction deduction = deduction(session, names, values);
            List<Period> periods = games.stream().map(Solved::period).toList();

            Optional<String> worked = Descent.of(deduction, values.values())
                    .flatMap(descent -> arena.budget().within(effort, () -> descent.prove(periods, arena.budget())));

            return worked.isPresent()
                    ? Optional.of(proof(deduction, List.of(worked.get())))
                    : Optional.of(deduction.refute(effort / 4, METHOD, ""));
        } catch (OutOfReach e) {
            return Optional.empty();
        } catch (LimitReached e) {
            e.rethrowIfStop();
            return Optional.empty();
        }
    }

    private Map<HeapGame, Definition> values(Names names, int longestListed) {
        Map<HeapGame, Definition> values = new LinkedHashMap<>();
        for (Solved game : games) {
            values.computeIfAbsent(game.match().game(), key -> PeriodicValues.of(game.table(), names, longestListed));
        }
        return values;
    }

    private Deduction deduction(Session session, Names names, Map<HeapGame, Definition> values) {
        var deduction =
                new Deduction(arena, claim, session, names, position -> value(position, values), this::isCovered);
        games.forEach(game -> deduction.restOn(game.match().scripts()));
        return deduction;
    }

    private Formula value(List<Formula> position, Map<HeapGame, Definition> values) {
        Formula value = ZERO;
        for (int i = 0; i < games.size(); i++) {
            Solved game = games.get(i);
            Formula here =
                    Objects.requireNonNull(values.get(game.match().game())).of(position.get(form.index()));
            value = i == 0 ? here : Logic.ite(AskedGames.isIn(form, game.position(), position), here, value);
        }
        return value;
    }

    private Formula isCovered(List<Formula> position) {
        Formula heap = position.get(form.index());
        List<Formula> ways = new ArrayList<>();
        for (Solved game : games) {
            Match match = game.match();
            ways.add(Logic.and(
                    AskedGames.isIn(form, game.position(), position),
                    match.lowest() == Match.NO_FLOOR ? Logic.TRUE : Logic.atMost(number(match.lowest()), heap),
                    match.neverOverflows()
                            ? Logic.TRUE
                            : Logic.between(number(-match.reach()), heap, number(match.reach()))));
        }
        return Logic.or(ways);
    }

    private ProofResult proof(Deduction deduction, List<String> more) {
        List<String> notes = new ArrayList<>(List.of(
                "The values come from the heap solver, and their period from the Guy-Smith theorem.",
                "No script checks those two steps."));
        notes.addAll(more);
        return deduction.proof(METHOD, METHOD + ": " + words(), notes);
    }

    private String words() {
        return games.stream()
                .map(game -> form.given(game.position()) + "the rules are "
                        + game.match().words() + ", with " + PeriodicValues.words(game.period()))
                .collect(Collectors.joining("; "));
    }
}
