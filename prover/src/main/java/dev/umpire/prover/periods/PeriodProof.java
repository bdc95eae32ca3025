package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.core.heaps.HeapTable;
import dev.umpire.core.heaps.Period;
import dev.umpire.prover.induction.Deduction;
import dev.umpire.prover.induction.Finding;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Claim;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Settles a claim for every case, from the proved period of each recognised game that it asks about. */
public final class PeriodProof {
    /** The method of such a verdict. */
    public static final String METHOD = "periodicity";

    private static final String TOO_LONG =
            "the table is too long for Z3, and the period alone does not settle the claim";

    private final Arena arena;
    private final OneHeap form;
    private final Claim claim;
    private final long effort;
    private final List<Solved> games;

    /** One choice of the constants, given by its heap 0. Its table has a period. */
    private record Solved(List<Value> position, Match match, HeapTable table) {
        Period period() {
            return table.period().orElseThrow();
        }
    }

    private PeriodProof(Arena arena, OneHeap form, Claim claim, long effort, List<Solved> games) {
        this.arena = arena;
        this.form = form;
        this.claim = claim;
        this.effort = effort;
        this.games = games;
    }

    /**
     * Empty unless the arena has a {@link HeapOracle}, and the claim asks for values of recognised games alone.
     *
     * @param effort bounds the search for a period, and the cases that are worked out one by one
     */
    public static Optional<Finding> attempt(Arena arena, Claim claim, long effort) {
        if (!(arena.oracle() instanceof HeapOracle oracle)
                || claim.meaningless().isPresent()) {
            return Optional.empty();
        }
        try (var session = new Session(Session.ALLOWANCE)) {
            List<Solved> games = new ArrayList<>();
            for (List<Value> position : AskedGames.of(oracle.form(), claim, session)) {
                arena.budget().allow(effort);
                Optional<Match> match = oracle.recognise(position);
                if (match.isEmpty()) {
                    return Optional.empty();
                }
                HeapTable table = oracle.tableWithPeriod(match.get().game(), effort);
                if (table.period().isEmpty()) {
                    return Optional.of(new Finding.Nothing(noPeriod(match.get(), table)));
                }
                games.add(new Solved(position, match.get(), table));
            }
            return games.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new PeriodProof(arena, oracle.form(), claim, effort, games).settle());
        } catch (OutOfReach | LimitReached e) {
            return Optional.empty();
        } finally {
            arena.budget().allow(Long.MAX_VALUE);
        }
    }

    private static String noPeriod(Match match, HeapTable table) {
        return "the rules are " + match.words()
                + (match.game().isOctal()
                        ? ", and its first " + Words.count(table.size(), "value") + " prove no period"
                        : ", for which no period is known");
    }

    /** Each way is tried until one gives a proof or the smallest counterexample. */
    private Finding settle() {
        Finding best = directly(PeriodicValues.LONGEST_LISTED, Session.ALLOWANCE / 2);
        List<Supplier<Optional<Finding>>> others = List.of(
                this::byDescent,
                // Where the period alone is the reason, the values only distract Z3.
                () -> Optional.of(directly(0, Session.ALLOWANCE / 5)),
                () -> UncappedSearch.firstFalseCase(arena, claim, effort / 4));
        for (Supplier<Optional<Finding>> way : others) {
            if (!isFinal(best)) {
                boolean isOpen = best instanceof Finding.Nothing;
                best = way.get()
                        .filter(found -> isFinal(found) || (isOpen && !(found instanceof Finding.Nothing)))
                        .map(checkedAgainst(best))
                        .orElse(best);
            }
        }
        return best;
    }

    private static boolean isFinal(Finding finding) {
        return finding instanceof Finding.Proof || (finding instanceof Finding.FalseCase found && found.smallest());
    }

    private UnaryOperator<Finding> checkedAgainst(Finding earlier) {
        return later -> {
            if (!(earlier instanceof Finding.Nothing) && later instanceof Finding.Proof) {
                throw new IllegalStateException("the claim `" + claim.name() + "` was proved, yet fails in some case");
            }
            return later;
        };
    }

    private Finding directly(int longestListed, long allowance) {
        try (var session = new Session(allowance)) {
            var names = new Names();
            Deduction deduction = deduction(session, names, values(names, longestListed));
            Optional<String> failure = deduction.conclude();
            boolean isWhole = games.stream()
                    .map(Solved::period)
                    .allMatch(period -> Math.max(period.preperiod(), period.length()) <= longestListed);
            return failure.isEmpty()
                    ? proof(deduction, List.of())
                    : deduction.refute(effort / 4, words() + ", but " + (isWhole ? failure.get() : TOO_LONG));
        } catch (OutOfReach e) {
            return new Finding.Nothing(words() + ", but " + e.reason());
        }
    }

    private Optional<Finding> byDescent() {
        try (var session = new Session(Session.ALLOWANCE / 5)) {
            var names = new Names();
            Map<HeapGame, Definition> values = values(names, 0);
            Deduction deduction = deduction(session, names, values);
            List<Period> periods = games.stream().map(Solved::period).toList();
            arena.budget().allow(effort);
            Optional<String> worked =
                    Descent.of(deduction, values.values()).flatMap(descent -> descent.prove(periods, arena.budget()));
            // A claim with no case is not called proved, and the direct attempt has said so.
            return worked.isPresent() && deduction.mayHaveCase()
                    ? Optional.of(proof(deduction, List.of(worked.get())))
                    : Optional.of(deduction.refute(effort / 4, ""));
        } catch (OutOfReach | LimitReached e) {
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

    private Finding proof(Deduction deduction, List<String> more) {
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
