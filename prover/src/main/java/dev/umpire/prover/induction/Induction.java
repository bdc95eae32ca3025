package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.Opaque;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The step of the induction: if a lemma's formula is right after every move from a position, it is right at the
 * position. The domain must be closed under moves and free of errors, and play must end.
 */
final class Induction {
    /** Moves are chosen to suit about this many samples before Z3 is asked. */
    private static final int JUDGES = 100;

    /** With lists Z3 offers no position at which the moves fail, so the samples are all there is. */
    private static final int JUDGES_OF_LISTS = 400;

    private static final int MOST_APART = 12;

    private final Lemma lemma;
    private final Board board;
    private final Ledger ledger;
    private final SolvedPoints samples;
    private final Formula inDomain;
    private final Formula value;

    Induction(Lemma lemma, Ledger ledger, SolvedPoints samples) {
        this.lemma = lemma;
        this.ledger = ledger;
        this.samples = samples;
        board = lemma.board;
        inDomain = and(board.background, lemma.domain.of(board.here));
        value = lemma.value(board.here);
    }

    /** For a game in which every move lowers a ranking. */
    void prove() {
        if (board.measure == Measure.GRUNDY) {
            proveMex();
        } else {
            proveMinimax(branch -> TRUE);
        }
    }

    /**
     * For outcomes where play can loop. The loser's every move and one winning move lower the ranking, so wins and losses
     * are forced. From any other position no move wins and one avoids losing, which makes it a draw.
     */
    void proveForced(Ranking ranking) {
        Function<Options.Branch, Formula> falls =
                branch -> ranking.fallsTo(branch.parts().get(0), board);
        everyMove(
                "every move from a losing position lowers the ranking",
                branch -> implies(equal(value, number(-1)), falls.apply(branch)));
        proveMinimax(branch -> implies(equal(value, ONE), falls.apply(branch)));
    }

    private void proveMinimax(Function<Options.Branch, Formula> alsoWanted) {
        Options options = board.options;
        boolean isScore = board.measure == Measure.SCORE;
        if (!options.ended().equals(Logic.FALSE)) {
            require(
                    "a game that has ended has the result that the rules give",
                    options.ended(),
                    equal(value, options.result()));
        }
        Function<Options.Branch, Formula> worth =
                branch -> minus(branch.gain(), lemma.value(branch.parts().get(0)));
        boolean isPlain = !isScore && !lemma.hasDraws();
        everyMove(
                isPlain ? "no losing position has a move to a losing one" : "no move is worth more than its position",
                branch -> atMost(worth.apply(branch), value));
        // In normal play a loss is the least that a move can be worth, so any move from a loss attains it.
        boolean movesAnyway = isScore || board.mechanics().misere();
        Formula mustMove = or(not(equal(value, board.whenStuck())), movesAnyway ? board.hasMove() : Logic.FALSE);
        List<Spot> points = samples.all().stream()
                .filter(sample -> sample.value() != board.whenStuck().number().longValue()
                        || (movesAnyway && !board.after(sample.spot(), 1).isEmpty()))
                .map(SolvedPoints.SolvedSpot::spot)
                .filter(spot -> !spot.holds(options.ended(), board.here))
                .toList();
        someMove(
                isPlain && !board.mechanics().misere()
                        ? "every winning position has a move to a losing one"
                        : "a position is worth what some move is, or else what having no move is",
                and(not(options.ended()), mustMove),
                branch -> and(equal(worth.apply(branch), value), alsoWanted.apply(branch)),
                board.here,
                points);
    }

    private void proveMex() {
        Function<Options.Branch, Formula> worth =
                branch -> branch.parts().stream().map(lemma::value).reduce(ZERO, Bits::xor);
        require("no Grundy value is negative", TRUE, atMost(ZERO, value));
        everyMove("no move keeps the Grundy value", branch -> not(equal(worth.apply(branch), value)));
        Formula smaller = board.names.integer("smaller");
        List<Formula> symbols = new ArrayList<>(board.here);
        symbols.add(smaller);
        List<Spot> points = new ArrayList<>();
        for (SolvedPoints.SolvedSpot sample : samples.all()) {
            if (sample.value() > 0) {
                points.add(sample.spot().followedBy(points.size() / 7 % sample.value()));
            }
        }
        // Number theory brings many facts for each move that is named, and the least values often need moves of their
        // own.
        Set<String> opaque = Opaque.within(lemma.formula);
        List<Formula> cases = opaque.isEmpty() || opaque.equals(Set.of("`xor`"))
                ? List.of(TRUE)
                : List.of(equal(smaller, ZERO), equal(smaller, ONE), less(ONE, smaller));
        for (Formula some : cases) {
            someMove(
                    "some move reaches each smaller Grundy value",
                    and(atMost(ZERO, smaller), less(smaller, value), some),
                    branch -> equal(worth.apply(branch), smaller),
                    symbols,
                    points.stream().filter(spot -> spot.holds(some, symbols)).toList());
        }
    }

    private void everyMove(String title, Function<Options.Branch, Formula> test) {
        // The facts about xors grow quickly with their number, so moves that bring some are taken one by one.
        boolean hasXor = Opaque.within(lemma.formula).contains("`xor`")
                && board.options.branches().size() <= MOST_APART;
        for (List<Options.Branch> group : board.groups(hasXor)) {
            // A guard that stands among the premises tells the facts about totals which choices to expect.
            Formula guard = board.hasLists() ? group.get(0).guard() : TRUE;
            require(
                    title,
                    guard,
                    and(group.stream()
                            .map(branch -> implies(board.hasLists() ? TRUE : branch.guard(), test.apply(branch)))
                            .toList()));
        }
    }

    private void require(String title, Formula premise, Formula goal) {
        ledger.require(new Obligation(title, List.of(inDomain, premise), goal), board.here, this::complaint);
    }

    private String complaint(Decision.Broken where) {
        return "the formula that fits the small positions could not be carried past "
                + board.point(where).map(Spot::new).map(board::describe).orElse("a very large one");
    }

    private void someMove(
            String title,
            Formula premise,
            Function<Options.Branch, Formula> test,
            List<Formula> symbols,
            List<Spot> needy) {
        List<Witnesses.Wanted> wanted = board.options.branches().stream()
                .map(branch ->
                        new Witnesses.Wanted(branch.chosen(), branch.guard(), and(branch.guard(), test.apply(branch))))
                .toList();
        Formula target = symbols.size() > board.here.size() ? symbols.get(symbols.size() - 1) : ZERO;
        var witnesses = new Witnesses(
                symbols,
                wanted,
                board.hasLists()
                        ? new ListMoves(board, symbols, target)::choices
                        : new IntMoves(symbols, wanted, lemma.formula, target)::choices);
        List<Spot> points = new ArrayList<>();
        // The stride is prime, so that it seldom falls in step with a period.
        int judges = board.hasLists() ? JUDGES_OF_LISTS : JUDGES;
        for (int i = 0; i < Math.min(judges, needy.size()); i++) {
            points.add(needy.get(needy.size() <= judges ? i : i * 101 % needy.size()));
        }
        Optional<Decision.Broken> suspect = Optional.empty();
        while (!witnesses.isComplete() && witnesses.cover(points)) {
            if (board.hasLists()) {
                witnesses.prune(points);
            }
            var named = new Obligation(title, List.of(inDomain, premise), witnesses.someNamedMove());
            Decision answer = ledger.attempt(named);
            if (answer instanceof Decision.Valid) {
                return;
            }
            suspect = answer instanceof Decision.Broken broken ? Optional.of(broken) : Optional.empty();
            if (board.hasLists() && witnesses.startAgain()) {
                continue;
            }
            Optional<Spot> point = suspect.filter(broken -> !board.hasLists())
                    .flatMap(broken -> broken.point(symbols))
                    .map(Spot::new);
            if (point.isEmpty() || witnesses.covers(point.get())) {
                if (!board.hasLists() && !named.opaque().isEmpty()) {
                    // Z3 does no better with a quantifier over functions that it does not know.
                    throw Ledger.tooLittleKnown(named, Optional.empty());
                }
                break;
            }
            points.add(point.get());
        }
        if (board.hasLists() && !witnesses.isComplete()) {
            throw new Ledger.NotShown("no move could be named to show that " + title, Optional.empty());
        }
        try {
            require(title, premise, witnesses.someMove());
        } catch (Ledger.NotShown failure) {
            throw failure.where().isPresent() ? failure : new Ledger.NotShown(failure.reason(), suspect);
        }
    }
}
