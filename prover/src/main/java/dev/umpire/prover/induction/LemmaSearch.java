package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds and proves a lemma that gives the value of every position to which a claim's questions can lead. */
final class LemmaSearch {
    private static final int MOST_RANKINGS = 30;
    private static final int MOST_FORMULAS = 4;
    private static final int RANKED_POSITIONS = 100;
    private static final int RANKED_MOVES = 12;

    /** How many positions are searched around one at which a formula failed. */
    private static final int NEIGHBOURS = 40;

    private static final String MAY_LOOP = "no ranking was found to show that play ends";

    private final Board board;
    private final Ledger ledger;
    private final Suspects suspects;
    private final Hints hints;
    private final Formula region;
    private final Definition domain;
    private final List<Formula> inDomain;

    /** A lemma, and the ranking on which its induction runs. */
    record Proved(Lemma lemma, Ranking ranking, boolean canLoop) {}

    LemmaSearch(Board board, Ledger ledger, Suspects suspects, ClaimFormulas draft, Hints hints) {
        if (board.measure == Measure.GRUNDY && board.mechanics().whyNoGrundy().isPresent()) {
            throw new OutOfReach("the game has no Grundy values");
        }
        this.board = board;
        this.ledger = ledger;
        this.suspects = suspects;
        this.hints = hints;
        region = new Region(board, ledger.session, draft, hints).from(draft.asked());
        domain = Definition.of(
                board.names.fresh("domain"), "The positions that the induction covers.", board.here, region);
        inDomain = List.of(board.background, domain.of(board.here));
    }

    Proved prove() {
        // With lists, search soon shows if the totals cannot give the values, which spares Z3 the rest.
        Optional<SolvedPoints> drawn =
                board.hasLists() ? Optional.of(SolvedPoints.drawn(board, region)) : Optional.empty();
        try {
            ledger.requireAll(
                    "the rules have no error anywhere in the domain",
                    inDomain,
                    board.options.checks(),
                    board.here,
                    this::at);
            for (Formula step : board.steps()) {
                ledger.require(
                        new Obligation("no move leaves the domain", inDomain, domain.of(board.next)).assuming(step),
                        board.here,
                        where -> "a move may leave the positions that the induction covers" + at(where));
            }
        } catch (Ledger.NotShown failure) {
            suspect(failure);
            throw failure;
        }
        Optional<Ranking> ranking = drawn.isPresent() ? ranking(drawn.get()) : ranking();
        // A loop is a draw only in a game of outcomes. In a sum it is an error, even if the sum has one part.
        if (ranking.isEmpty()
                && (board.measure != Measure.OUTCOME || board.mechanics().sum().isPresent())) {
            throw new OutOfReach(MAY_LOOP);
        }
        return strengthen(ranking, drawn.orElseGet(() -> SolvedPoints.nearest(board, region, centre())));
    }

    private String at(Decision.Broken where) {
        return board.point(where)
                .map(point -> " at " + board.describe(new Spot(point)))
                .orElse("");
    }

    private Optional<long[]> suspect(Ledger.NotShown failure) {
        Optional<long[]> point = failure.where().flatMap(board::point);
        point.ifPresent(each -> suspects.add(board, each));
        return point;
    }

    /** Fits a ranking to the moves seen so far, and asks Z3 for a move that does not lower it. */
    private Optional<Ranking> ranking() {
        List<Ranking.Rank> candidates = Ranking.candidates(board);
        List<long[][]> moves = new ArrayList<>();

        Optional<Ranking> ranking = Optional.of(new Ranking(List.of()));
        while (ranking.isPresent() && moves.size() < MOST_RANKINGS) {
            Obligation ends = ends(ranking.get(), board.steps().get(0));
            Decision answer = ledger.attempt(ends);
            if (answer instanceof Decision.Valid) {
                return ranking;
            }
            if (!(answer instanceof Decision.Broken broken)) {
                throw Ledger.undecided(ends, Optional.empty());
            }
            Optional<long[]> from = broken.point(board.here);
            Optional<long[]> to = broken.point(board.next);
            if (from.isEmpty() || to.isEmpty()) {
                return Optional.empty();
            }
            moves.add(new long[][] {from.get(), to.get()});
            ranking = Ranking.fitting(moves, candidates, board);
        }
        moves.subList(Math.max(0, moves.size() - 2), moves.size()).forEach(move -> suspects.add(board, move[0]));
        return Optional.empty();
    }

    /** Z3's totals need not be those of any list, so with lists the ranking is fitted to the moves of searched positions. */
    private Optional<Ranking> ranking(SolvedPoints samples) {
        List<long[][]> moves = new ArrayList<>();
        for (int i = 0; i < samples.all().size(); i += 1 + samples.all().size() / RANKED_POSITIONS) {
            Spot from = samples.all().get(i).spot();
            board.after(from, RANKED_MOVES).forEach(to -> moves.add(new long[][] {from.point(), to.point()}));
        }
        Optional<Ranking> ranking = Ranking.fitting(moves, Ranking.candidates(board), board);
        ranking.ifPresent(found ->
                board.steps().forEach(step -> ledger.require(ends(found, step), List.of(), where -> MAY_LOOP)));
        return ranking;
    }

    private Obligation ends(Ranking ranking, Formula step) {
        return new Obligation(
                        "play ends, since every move lowers a ranking that cannot fall for ever",
                        inDomain,
                        ranking.fallsTo(board.next, board))
                .assuming(step);
    }

    private Proved strengthen(Optional<Ranking> ranking, SolvedPoints samples) {
        samples.all().stream()
                .filter(hints::isDeniedBy)
                .findFirst()
                .ifPresent(each -> suspects.add(board, each.point()));
        var fit = new ValueGuess(board, hints, samples);
        int settled = ledger.size();
        RuntimeException trouble = new OutOfReach("no formula was found for the "
                + (board.measure == Measure.OUTCOME ? "outcome" : "value") + " of every position that play can reach");
        for (int round = 0; round < MOST_FORMULAS; round++) {
            Optional<Formula> formula = fit.guess();
            if (formula.isEmpty()) {
                break;
            }
            try {
                Proved proved = induct(new Lemma(board, domain, formula.get()), ranking, samples);
                if (!formula.get().isQuantified() && !samples.agreeWith(formula.get())) {
                    throw new IllegalStateException("a proof and search disagree on "
                            + board.arena.rules().title());
                }
                return proved;
            } catch (Ledger.NotShown failure) {
                ledger.keepFirst(settled);
                trouble = round == 0 ? failure : trouble;
                suspect(failure).ifPresent(point -> samples.around(point, NEIGHBOURS));
                if (failure.where().isEmpty() || (samples.agreeWith(formula.get()) && !fit.distrust(formula.get()))) {
                    break;
                }
            }
        }
        throw trouble;
    }

    private Proved induct(Lemma lemma, Optional<Ranking> ranking, SolvedPoints samples) {
        var induction = new Induction(lemma, ledger, samples);
        if (ranking.isPresent()) {
            induction.prove();
            return new Proved(lemma, ranking.get(), false);
        }
        Ranking forced = new Forcing(lemma, samples).ranking().orElseThrow(() -> new OutOfReach(MAY_LOOP));
        induction.proveForced(forced);
        return new Proved(lemma, forced, true);
    }

    /** A position of the domain that is near to 0. */
    private long[] centre() {
        var isEmpty = new Obligation("the domain is empty", inDomain, Logic.FALSE);
        return ledger.session.probe(isEmpty) instanceof Decision.Broken some
                ? ledger.session
                        .shrink(isEmpty, some, board.here)
                        .point(board.here)
                        .orElse(new long[board.here.size()])
                : new long[board.here.size()];
    }
}
