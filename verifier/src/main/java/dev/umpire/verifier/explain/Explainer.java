package dev.umpire.verifier.explain;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.Activity;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.narration.Narrator;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.oracle.AnswerKey;
import dev.umpire.verifier.oracle.AutomatonOracle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;

/**
 * Explains one position. Solving it comes first; the line of play, the Grundy value, the moves and the answer each get
 * an effort of their own, so that one which is out of reach costs the user nothing else.
 */
public final class Explainer {
    /** How many moves of a position are listed. */
    static final int MOST_MOVES = 10_000;

    private static final Comparator<Explanation.Candidate> BEST_FIRST = Comparator.comparingLong(
                    (Explanation.Candidate move) ->
                            move.worth().map(Worth::rank).orElse(Long.MIN_VALUE))
            .reversed();

    private final Arena arena;
    private final Rules rules;
    private final Narrator narrator;
    private final long effort;
    private final Attempts attempts;
    private final InputAnswer input;
    private final AutomatonOracle automaton;

    /** Remoteness takes a search of every line, so it is shown only if the file speaks of it. */
    private final boolean asksRemoteness;

    private Explainer(
            Arena arena,
            Settings settings,
            long effort,
            AutomatonOracle automaton,
            Function<Bindings, Optional<Answer>> byClaim) {
        this.automaton = automaton;
        attempts = new Attempts(arena, effort);
        input = new InputAnswer(arena, settings, attempts, byClaim);
        this.arena = arena;
        this.effort = effort;
        rules = arena.rules();
        narrator = new Narrator(arena);
        asksRemoteness = Uses.asks(rules.answer(), Term.REMOTENESS)
                || rules.claims().stream().anyMatch(claim -> Uses.asks(claim.condition(), Term.REMOTENESS));
    }

    /** A limit or an error in the rules makes the explanation say less; neither is thrown. */
    public static Explanation explain(Arena arena, Settings settings, long effort) {
        return new Explainer(arena, settings, effort, new AutomatonOracle(arena), inputs -> Optional.empty())
                .run(settings);
    }

    /** The same, but the answer to an input that search cannot reach is taken from a claim, if one gives it. */
    public static Explanation explain(Arena arena, Settings settings, long effort, AnswerKey key) {
        return new Explainer(arena, settings, effort, key.automaton(), key::byClaim).run(settings);
    }

    private Explanation run(Settings settings) {
        return Activity.during(() -> "solving " + Words.values(settings.named()), () -> explain(settings));
    }

    private Explanation explain(Settings settings) {
        Optional<Position> position = Optional.empty();
        Worth worth;
        try {
            Position start = attempts.withinEffort(() -> settings.position(arena));
            position = Optional.of(start);
            worth = attempts.withinEffort(() -> worthOf(start));
        } catch (LimitReached stop) {
            // The trail is read first, since it is in terms of the game that was searched last.
            Optional<Play> line = narrator.runaway(stop.trail());
            Optional<Answer> answer = stop.isStop() ? Optional.empty() : input.beyondSearch();
            boolean isClaimed = answer.filter(given -> !given.oracle().equals(Answer.AUTOMATON))
                    .isPresent();
            Optional<Explanation> proved = position.filter(start -> !stop.isStop() && !isClaimed)
                    .flatMap(start -> byAutomaton(settings, start));
            if (proved.isPresent()) {
                return proved.get();
            }
            String more = stop.limit() == LimitReached.Limit.EFFORT ? "; a larger --effort searches further" : "";
            return stopped(settings, position, stop.getMessage() + more, line.filter(each -> answer.isEmpty()), answer);
        } catch (EvaluationError error) {
            return stopped(settings, position, attempts.record(error), Optional.empty(), Optional.empty());
        }
        return solved(settings, position.orElseThrow(), worth, Answer.SEARCH);
    }

    /** A sum is decided by its Grundy value, and anything else by its outcome or score. */
    private Worth worthOf(Position start) {
        return Worth.of(arena, start, rules.mechanics().isSum(start.parts().size()));
    }

    private Optional<Explanation> byAutomaton(Settings settings, Position start) {

        return attempts.attempt("no automaton was looked for", () -> automaton.sourceFor(start))
                .flatMap(source -> source)
                .map(source -> arena.answering(source, () -> {
                    attempts.note("search does not reach this position; it is solved by "
                            + automaton.automaton().orElseThrow().words());
                    return solved(settings, start, worthOf(start), Answer.AUTOMATON);
                }));
    }

    private Explanation stopped(
            Settings settings,
            Optional<Position> position,
            String reason,
            Optional<Play> play,
            Optional<Answer> answer) {
        return new Explanation(
                settings.named(),
                rules.players().get(position.map(Position::turn).orElse(0)),
                position.map(each -> parts(each, false)).orElse(List.of()),
                Optional.empty(),
                Optional.empty(),
                reason,
                answer,
                List.of(),
                false,
                play,
                attempts.notes(),
                attempts.errors());
    }

    private Explanation solved(Settings settings, Position position, Worth outcome, String oracle) {
        Optional<Line> line = attempts.attempt("the line of play is left out", () -> narrator.bestLine(position));
        Optional<Play> play = line.flatMap(
                each -> attempts.attempt("the line of play is left out", () -> narrator.play(position, each)));
        Worth worth = oracle.equals(Answer.SEARCH) ? withRemoteness(position, withGrundy(position, outcome)) : outcome;
        boolean hasGrundy = worth.grundy().isPresent();

        Optional<List<Successor>> listed =
                attempts.attempt("the moves are left out", () -> Successor.of(arena, position, MOST_MOVES + 1));
        boolean allMoves = listed.filter(moves -> moves.size() <= MOST_MOVES).isPresent();
        // The move that best play makes comes first, so that neither the cut nor the effort can hide it.
        List<Successor> successors = new ArrayList<>();
        line.flatMap(each -> each.turns().stream().findFirst())
                .ifPresent(move ->
                        successors.add(new Successor(position, position.parts().indexOf(move.from()), move)));
        listed.ifPresent(moves -> successors.addAll(moves.subList(0, Math.min(moves.size(), MOST_MOVES))));
        if (listed.isPresent() && !allMoves) {
            attempts.note("besides the best move, only the first " + Words.count(MOST_MOVES, "move") + " were tried");
        }
        Set<List<Object>> effects = new HashSet<>();
        List<Explanation.Candidate> moves = arena.budget()
                .within(
                        effort,
                        () -> successors.stream()
                                .filter(move -> effects.add(move.effect()))
                                .map(move -> candidate(move, worth))
                                .sorted(BEST_FIRST)
                                .toList());

        int winner = (int) SolvedGame.result(Term.WINNER, worth.outcome(), position.turn());
        String reason = attempts.attempt(
                        "the reason is left out",
                        () -> Reasons.why(arena, position, worth, allMoves && moves.isEmpty()))
                .orElse("");
        List<Explanation.Part> parts = attempts.attempt(
                        "the parts' values are left out", () -> parts(position, hasGrundy))
                .orElseGet(() -> parts(position, false));
        Optional<Answer> answer = input.startingAt(position, oracle);
        return new Explanation(
                settings.named(),
                rules.players().get(position.turn()),
                parts,
                Optional.of(worth),
                Optional.of(rules.players().get(winner)),
                reason,
                answer,
                moves,
                allMoves,
                play,
                attempts.notes(),
                attempts.errors());
    }

    private Worth withGrundy(Position position, Worth outcome) {
        if (outcome.grundy().isPresent() || rules.mechanics().whyNoGrundy().isPresent()) {
            return outcome;
        }
        try {
            return attempts.withinEffort(() -> Worth.of(arena, position, true));
        } catch (LimitReached | EvaluationError stop) {
            // A loop is no fault of the rules when nobody asked for a Grundy value.
            attempts.note("the Grundy value is left out: " + stop.getMessage());
            return outcome;
        }
    }

    private Worth withRemoteness(Position position, Worth worth) {
        return asksRemoteness
                        && !rules.mechanics().isScoring()
                        && rules.mechanics().sum().isEmpty()
                        && !rules.mechanics().splits()
                ? attempts.attempt("the remoteness is left out", () -> worth.withRemoteness(arena, position))
                        .orElse(worth)
                : worth;
    }

    private Explanation.Candidate candidate(Successor move, Worth before) {
        Choice choice = move.choice();
        boolean hasGrundy = before.grundy().isPresent();
        Optional<List<Explanation.Part>> leaves = Optional.empty();
        Optional<Worth> worth = attempts.attempt(
                "some moves are undecided",
                () -> withRemoteness(choice.leaves(), after(move, before))
                        .toTheMover(choice.gain(), choice.rule().again()));
        if (worth.isPresent()) {
            leaves = attempts.attempt("some parts' values are left out", () -> parts(choice.leaves(), hasGrundy));
        }
        return new Explanation.Candidate(
                choice.rule().name(),
                narrator.action(choice),
                leaves.orElseGet(() -> parts(choice.leaves(), false)),
                worth);
    }

    /** With Grundy values only the part that changes is looked at, so a sum of many parts costs no more than one. */
    private Worth after(Successor move, Worth before) {
        Choice choice = move.choice();
        if (before.grundy().isEmpty()) {
            return Worth.of(arena, choice.leaves(), false);
        }
        long left = before.grundy().getAsLong()
                ^ arena.oracle().ask(Term.GRUNDY, Position.of(move.from().turn(), choice.from()))
                ^ arena.oracle().ask(Term.GRUNDY, choice.leaves());
        return Worth.ofGrundy(left);
    }

    private List<Explanation.Part> parts(Position position, boolean withGrundy) {
        return position.parts().stream()
                .map(part -> new Explanation.Part(
                        Words.named(rules.mechanics().position(), part),
                        withGrundy
                                ? OptionalLong.of(arena.oracle().ask(Term.GRUNDY, Position.of(position.turn(), part)))
                                : OptionalLong.empty()))
                .toList();
    }
}
