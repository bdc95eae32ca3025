package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Answer;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import dev.umpire.prover.translate.Statement;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One attempt to prove a claim for every case within the true limits. */
public final class Prover {
    /** How many of a file's other claims are read for hints. */
    private static final int MOST_HINTS = 20;

    private final Arena arena;
    private final Rules rules;
    private final Claim claim;
    private final Ledger ledger;
    private final Names names = new Names();
    private final Names draftNames = Names.forDrafts();

    /** Stands for the value of a position until a lemma gives it. */
    private final Definition unknown;

    private final Statement draft;
    private final Suspects suspects;

    private Prover(Arena arena, Claim claim, Session session) {
        this.arena = arena;
        this.claim = claim;
        rules = arena.rules();
        ledger = new Ledger(session);
        boolean asks = Uses.within(claim.clauses(), List.of(claim.condition())).stream()
                .anyMatch(Expr.Query.class::isInstance);
        List<Formula> position = !asks
                ? List.of()
                : Options.coordinates(rules.mechanics()).stream()
                        .map(each -> draftNames.symbol(each.name(), each.type() == ValueType.BOOL))
                        .toList();
        unknown = Definition.opaque(draftNames.fresh("value"), "", position, null);
        draft = new Statement(rules, claim, draftNames, Measure.of(claim, rules.mechanics()), unknown::of);
        suspects = new Suspects(session, draft);
    }

    /**
     * Tries for a proof, on the arena's thread. The claim need not be one of the file's, whose claims serve as hints. The
     * result is the same on every run. Z3 is loaded only if the claim and the rules can be put to it.
     *
     * @param steps how much search may spend on confirming a case at which the proof fails
     */
    public static Finding attempt(Arena arena, Claim claim, long steps) {
        if (claim.meaningless().isPresent()) {
            return new Finding.Nothing(claim.meaningless().get());
        }
        try (var session = new Session(Session.ALLOWANCE)) {
            return new Prover(arena, claim, session).run(steps);
        } catch (OutOfReach e) {
            return new Finding.Nothing(e.reason());
        }
    }

    private Finding run(long steps) {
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
        return new Confirmation(arena, claim).search(suspects, steps, reasons.get(0));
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

    private Finding prove(Plan plan) {
        List<Board> boards = plan.games().stream()
                .map(game -> new Board(game, rules.mechanics(), plan.measure(), names))
                .toList();
        var isVacuous = new Obligation("the claim has no case", List.of(draft.cases()), Logic.FALSE);
        if (ledger.session.probe(isVacuous) instanceof Answer.Valid) {
            throw new OutOfReach("it has no case within the limits");
        }
        List<Statement> drafts = boards.isEmpty() ? List.of() : drafts(plan.measure());
        List<Solution.Proved> solved = new ArrayList<>();
        for (Board board : boards) {
            solved.add(new Solution(board, ledger, suspects, drafts.get(0), new Hints(board, drafts, unknown)).prove());
        }
        List<Lemma> lemmas = solved.stream().map(Solution.Proved::lemma).toList();
        Conclusion.of(rules, claim, names, plan.measure(), lemmas).prove(ledger, suspects);
        String words = solved.isEmpty()
                ? "algebra, with no need to solve the game"
                : solved.stream().map(Wording::of).collect(Collectors.joining("; "));
        return new Finding.Proof(solved.isEmpty() ? "algebra" : "induction", words, certificate(words, solved.size()));
    }

    /** The claim, and then those of the file's claims that can be translated. */
    private List<Statement> drafts(Measure measure) {
        List<Statement> drafts =
                new ArrayList<>(List.of(new Statement(rules, claim, draftNames, measure, unknown::of)));
        rules.claims().stream()
                .filter(other -> !other.name().equals(claim.name()))
                .limit(MOST_HINTS)
                .forEach(other -> draftOf(other, measure).ifPresent(drafts::add));
        return drafts;
    }

    private Optional<Statement> draftOf(Claim other, Measure measure) {
        try {
            return Optional.of(new Statement(rules, other, draftNames, measure, unknown::of));
        } catch (OutOfReach e) {
            return Optional.empty();
        }
    }

    private String certificate(String words, int games) {
        List<String> heading = heading(rules, claim, words, draft);
        if (games > 1) {
            heading.add("The game is a sum of " + games + ", so its Grundy value is the xor of theirs.");
        }
        return ledger.certificate(heading);
    }

    /** The lines that start every certificate. More may be added. */
    static List<String> heading(Rules rules, Claim claim, String words, Statement statement) {
        List<String> heading = new ArrayList<>(List.of(
                "Claim " + claim.name() + " of \"" + rules.title() + "\", reading " + rules.reading() + ":",
                "  " + claim.condition().span().text(),
                "Proved by " + words + ".",
                "Each script below denies what its first line says, and must be unsat.",
                "Ints are unbounded. A player is 0 (" + rules.players().get(0) + "), 1 ("
                        + rules.players().get(1) + ") or 2 (a draw)."));
        if (!statement.lists().isEmpty()) {
            heading.add(
                    "A list is known by its totals. Each fact about them holds unless some element is an exception.");
        }
        return heading;
    }
}
