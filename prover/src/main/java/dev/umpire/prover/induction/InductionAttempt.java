package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Measure;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One attempt to prove a claim for every case within the true limits. */
final class InductionAttempt {

    private final Arena arena;
    private final Rules rules;
    private final Claim claim;
    private final Ledger ledger;
    private final Names names = new Names();
    private final Drafts drafts;

    private final ClaimFormulas draft;
    private final Suspects suspects;

    InductionAttempt(Arena arena, Claim claim, Session session) {
        this.arena = arena;
        this.claim = claim;
        rules = arena.rules();
        ledger = new Ledger(session);
        drafts = new Drafts(rules, claim);
        draft = drafts.first();
        suspects = new Suspects(session, draft);
    }

    /** Search may spend these steps on confirming a case at which the proof fails. */
    ProofResult run(long steps) {
        long fastAnswers = arena.oracle().fastAnswers();
        List<String> reasons = new ArrayList<>();
        for (Plan plan : plans()) {
            try {
                ledger.keepFirst(0);
                return prove(plan);
            } catch (OutOfReach e) {
                reasons.add(e.reason());
            } catch (Ledger.Failure e) {
                reasons.add(e.reason());
            } finally {
                plan.games().stream()
                        .filter(game -> game != arena)
                        .forEach(game -> game.game().forget());
            }
        }
        Supplier<String> method = () ->
                (arena.oracle().fastAnswers() == fastAnswers ? "search" : ValueSource.FAST) + ", where a proof failed";
        return new Confirmation(arena, claim).search(suspects, steps, method, reasons.get(0));
    }

    /** The games to solve, whose sum is the whole. There are none if the claim needs no position's value. */
    private record Plan(List<Arena> games, Measure measure) {}

    private List<Plan> plans() {
        Measure measure = Measure.of(claim, rules.mechanics());
        if (draft.asked().isEmpty()) {
            return List.of(new Plan(List.of(), measure));
        }
        var whole = new Plan(List.of(arena), measure);
        List<Expr> xors = Uses.within(claim.clauses(), List.of(claim.condition())).stream()
                .filter(expr -> (expr instanceof Expr.Apply apply && apply.op() == Op.XOR)
                        || (expr instanceof Expr.Fold fold && fold.reducer() == Reducer.XOR))
                .toList();
        // Z3 is not told that xor is associative, so the summands are taken in the claim's own order.
        List<Variable> order = List.copyOf(Uses.free(List.of(), xors));
        List<Arena> summands = Summands.of(rules).stream()
                .sorted(Comparator.comparingInt(part ->
                        Math.floorMod(order.indexOf(part.mechanics().moving().get(0)), order.size() + 1)))
                .map(part -> new Arena(part, arena.budget(), false))
                .toList();
        if (summands.isEmpty()) {
            return List.of(whole);
        }
        var inParts = new Plan(summands, Measure.GRUNDY);
        return xors.isEmpty() && measure != Measure.GRUNDY ? List.of(whole, inParts) : List.of(inParts, whole);
    }

    private ProofResult prove(Plan plan) {
        List<Board> boards = plan.games().stream()
                .map(game -> new Board(game, rules.mechanics(), plan.measure(), names))
                .toList();
        List<ClaimFormulas> claims = boards.isEmpty() ? List.of() : drafts.all(plan.measure());
        List<LemmaSearch.Proved> solved = new ArrayList<>();
        for (Board board : boards) {
            solved.add(
                    new LemmaSearch(board, ledger, suspects, claims.get(0), new Hints(board, claims, drafts)).prove());
        }
        List<Lemma> lemmas = solved.stream().map(LemmaSearch.Proved::lemma).toList();
        Conclusion.of(rules, claim, names, plan.measure(), lemmas).prove(ledger, suspects);
        String words = solved.isEmpty()
                ? "algebra, with no need to solve the game"
                : solved.stream().map(Wording::of).collect(Collectors.joining("; "));
        return new ProofResult.Proof(
                solved.isEmpty() ? "algebra" : "induction", words, certificate(words, solved.size()));
    }

    private String certificate(String words, int games) {
        List<String> heading = Heading.of(rules, claim, words, draft);
        if (games > 1) {
            heading.add("The game is a sum of " + games + ", so its Grundy value is the xor of theirs.");
        }
        return ledger.certificate(heading);
    }
}
