package dev.umpire.verifier.narration;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Trail;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Variable;
import dev.umpire.verifier.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts the play of a {@code .game} file into words, in its own names. */
public final class Narrator {
    private static final int MOST_PARTS = 12;

    private final Rules rules;
    private final SolvedGame game;
    private final Arena arena;
    private final List<Variable> variables;

    public Narrator(Arena arena) {
        rules = arena.rules();
        game = arena.game();
        this.arena = arena;
        variables = rules.mechanics().position();
    }

    /** Best play from a position. It searches, so it may throw what search does. */
    public Play play(Position start) {
        return play(start, bestLine(start));
    }

    /** The moves of best play, not yet in words. */
    public Line bestLine(Position start) {
        return arena.oracle().bestPlay(start);
    }

    /** A line of best play that has been found already. */
    public Play play(Position start, Line line) {
        List<String> actions = new ArrayList<>();
        List<Integer> movers = new ArrayList<>(List.of(start.turn()));
        Position last = start;
        for (Choice turn : line.turns()) {
            actions.add(action(turn));
            last = turn.leaves();
            movers.add(turn.rule().again() ? movers.get(movers.size() - 1) : 1 - movers.get(movers.size() - 1));
        }
        // In a sum an ending closes only its own part.
        boolean isSum = rules.mechanics().isSum(start.parts().size());
        boolean isOver = line.end() == BestPlay.End.STUCK || line.end() == BestPlay.End.ENDED;
        if (isOver && rules.mechanics().goal().isPresent()) {
            actions.add("is to move as the game ends, with the result " + game.ask(Term.RESULT, last));
        } else if (line.end() == BestPlay.End.ENDED && !isSum) {
            actions.add(
                    rules.mechanics().isScoring()
                            ? Narration.paid(game.ask(Term.SCORE, last))
                            : Narration.ended(game.outcome(last)));
        } else if (isOver) {
            actions.add(Narration.stuck(rules.mechanics().convention()));
        }
        return Narration.play(actions, step -> rules.players().get(movers.get(step)), line.end(), line.repeatsAfter());
    }

    /** The line that search was on when a limit stopped it, if it had made a move. */
    public Optional<Play> runaway(Trail trail) {
        List<long[]> rows = new ArrayList<>(trail.first());
        rows.addAll(trail.last());
        List<Play.Step> steps = new ArrayList<>();
        for (int i = 1; i < rows.size(); i++) {
            int skipped = i < trail.first().size() ? 0 : trail.length() - rows.size();
            if (i != trail.first().size() || skipped == 0) {
                long number = (long) i + skipped;
                steps.add(step(number, rows.get(i - 1), rows.get(i)));
            }
        }
        return steps.isEmpty() ? Optional.empty() : Optional.of(new Play(steps, Optional.of("search stopped here")));
    }

    private Play.Step step(long number, long[] from, long[] to) {
        boolean isImpartial = rules.mechanics().isImpartial();
        int mover = isImpartial ? (int) ((number - 1) % 2) : game.turnOnTrail(from);
        List<Value> before = game.valuesOnTrail(from);
        List<Value> after = game.valuesOnTrail(to);
        // Search takes a move with `again` as two steps, of which the second only hands the turn back.
        boolean isHandedBack = !isImpartial && mover == game.turnOnTrail(to) && before.equals(after);
        return new Play.Step(
                number,
                rules.players().get(mover),
                isHandedBack ? "moves again" : Changes.between(variables, before, after));
    }

    /** A move, such as "x: 0 -> 1" or "n: 7 -> 2 + 4". */
    public String action(Choice choice) {
        if (!choice.rule().splits()) {
            return Changes.between(variables, choice.from(), choice.leaves().values())
                    + Narration.gaining(choice.gain())
                    + (choice.rule().again() ? ", and moves again" : "");
        }
        List<Variable> targets = choice.rule().targets().stream()
                .map(Move.Target::variable)
                .distinct()
                .toList();
        List<List<Value>> parts = choice.leaves().parts();
        var sum = new StringJoiner(" + ").setEmptyValue("nothing");
        parts.stream().limit(MOST_PARTS).forEach(part -> sum.add(tuple(targets, part)));
        if (parts.size() > MOST_PARTS) {
            sum.add("... (" + parts.size() + " parts)");
        }
        return targets.stream().map(Variable::name).collect(Collectors.joining(", ")) + ": "
                + tuple(targets, choice.from()) + " -> " + sum;
    }

    private String tuple(List<Variable> targets, List<Value> values) {
        String joined = targets.stream()
                .map(target -> EvaluationError.brief(values.get(variables.indexOf(target))))
                .collect(Collectors.joining(", "));
        return targets.size() == 1 ? joined : "(" + joined + ")";
    }
}
