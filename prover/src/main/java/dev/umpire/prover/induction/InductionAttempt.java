package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One attempt to prove a claim by induction: for every case, or for those in which the lists have one length. */
final class InductionAttempt {
    private static final String ALGEBRA = "algebra";

    private final Arena arena;
    private final Rules rules;
    private final FileClaim claim;
    private final Ledger ledger;

    private final Names names = new Names();
    private final Coordinates coordinates;
    private final Drafts drafts;
    private final ClaimFormulas draft;
    private final Suspects suspects;
    private final long fastAnswers;
    private final List<String> reasons = new ArrayList<>();
    private int summands;

    /** The games to solve, whose sum is the whole. There are none if the claim needs no position's value. */
    private record Plan(List<Arena> games, Measure measure) {}

    /** Translates the claim, or throws {@link OutOfReach}. */
    InductionAttempt(Arena arena, FileClaim claim, Ledger ledger, OptionalInt length) {
        this.arena = arena;
        this.claim = claim;
        this.ledger = ledger;

        rules = arena.rules();
        fastAnswers = arena.oracle().fastAnswers();
        coordinates = new Coordinates(rules.mechanics(), length, names);
        drafts = new Drafts(rules, claim, coordinates);
        if (!coordinates.lists().isEmpty() && !drafts.first().asked().isEmpty()) {
            drafts.summariseLists();
        }
        draft = drafts.first();
        suspects = new Suspects(ledger.session, draft);
    }

    /** Whether the claim has no case and no error, which then stands in the ledger under this title. */
    boolean provesNoCase(String title) {
        return ledger.attempt(new Obligation(title, List.of(), draft.isIdle())) instanceof Decision.Valid;
    }

    /** The proof in words, if there is one. Its obligations are then in the ledger. */
    Optional<String> prove() {
        int earlier = ledger.size();
        for (Plan plan : plans()) {
            try {
                return Optional.of(prove(plan));
            } catch (OutOfReach e) {
                reasons.add(e.reason());
            } catch (Ledger.NotShown e) {
                reasons.add(e.reason());
            } finally {
                plan.games().stream()
                        .filter(game -> game != arena)
                        .forEach(game -> game.game().forget());
            }
            ledger.keepFirst(earlier);
        }
        return Optional.empty();
    }

    /** After a failure: a false case that search confirms within so many steps, or else the reason. */
    ProofResult refute(long steps) {
        Supplier<String> method = () ->
                (arena.oracle().fastAnswers() == fastAnswers ? "search" : ValueSource.FAST) + ", where a proof failed";
        return new Confirmation(arena, claim).search(suspects, steps, method, reasons.get(0));
    }

    /** After a success: all that the ledger holds, as one proof with these words. */
    ProofResult proof(String words) {
        List<String> heading = Heading.of(rules, claim, words, draft);
        if (summands > 1) {
            heading.add("The game is a sum of " + summands + ", so its Grundy value is the xor of theirs.");
        }
        return new ProofResult.Proof(
                words.startsWith(ALGEBRA) ? ALGEBRA : "induction", words, ledger.certificate(heading));
    }

    private List<Plan> plans() {
        Measure measure = Measure.of(claim, rules.mechanics());
        if (draft.asked().isEmpty()) {
            return List.of(new Plan(List.of(), measure));
        }
        var whole = new Plan(List.of(arena), measure);
        List<Expr> xors = claim.within().stream()
                .filter(expr -> expr.is(Op.XOR) || expr.is(Reducer.XOR))
                .toList();
        // That xor is associative costs Z3 much, so the summands are taken in the claim's own order.
        List<Variable> order = List.copyOf(Uses.free(List.of(), xors));
        List<Arena> parts = Summands.of(rules).stream()
                .sorted(Comparator.comparingInt(part ->
                        Math.floorMod(order.indexOf(part.mechanics().moving().get(0)), order.size() + 1)))
                .map(part -> new Arena(part, arena.budget(), false))
                .toList();
        if (parts.isEmpty()) {
            return List.of(whole);
        }
        var inParts = new Plan(parts, Measure.GRUNDY);
        return xors.isEmpty() && measure != Measure.GRUNDY ? List.of(whole, inParts) : List.of(inParts, whole);
    }

    private String prove(Plan plan) {
        List<Board> boards = plan.games().stream()
                .map(game -> new Board(
                        game,
                        game == arena
                                ? coordinates
                                : new Coordinates(game.rules().mechanics(), names),
                        coordinates,
                        plan.measure(),
                        names))
                .toList();
        List<ClaimFormulas> claims = boards.isEmpty() ? List.of() : drafts.all(plan.measure());
        List<LemmaSearch.Proved> solved = new ArrayList<>();
        for (Board board : boards) {
            solved.add(
                    new LemmaSearch(board, ledger, suspects, claims.get(0), new Hints(board, claims, drafts)).prove());
        }
        List<Lemma> lemmas = solved.stream().map(LemmaSearch.Proved::lemma).toList();
        summands = lemmas.size();
        if (summands > 1 && !rules.mechanics().endings().isEmpty()) {
            Summands.requireIdleEndings(Options.of(rules, coordinates, names), coordinates.symbols(), lemmas, ledger);
        }
        Conclusion.of(rules, claim, names, coordinates, plan.measure(), lemmas).prove(ledger, suspects);
        return solved.isEmpty()
                ? ALGEBRA + ", with no need to solve the game"
                : solved.stream().map(Wording::of).collect(Collectors.joining("; "));
    }
}
