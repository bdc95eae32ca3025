package dev.umpire.prover.automata;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.prover.digits.Relation;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers from a proved automaton, and by search about anything that it does not cover. */
public final class AutomatonSource implements ValueSource {
    /** A line is cut after this many moves, since each takes some products of automata to find. */
    private static final int LONGEST_LINE = 12;

    private final Arena arena;
    private final ProvedAutomaton automaton;

    public AutomatonSource(Arena arena, ProvedAutomaton automaton) {
        this.arena = arena;
        this.automaton = automaton;
    }

    @Override
    public long ask(Term term, Position position) {
        arena.budget().spend(500L * position.parts().size());
        return automaton.ask(term, position).orElseGet(() -> arena.game().ask(term, position));
    }

    @Override
    public boolean canMove(Position from, List<Value> to) {
        return arena.game().canMove(from, to);
    }

    @Override
    public Line bestPlay(Position start) {
        if (automaton.ask(Term.WINS, start).isEmpty()) {
            return arena.game().bestPlay(start);
        }
        List<Choice> turns = new ArrayList<>();
        Position position = start;
        while (turns.size() < LONGEST_LINE) {
            Optional<Choice> move = bestMove(position);
            if (move.isEmpty()) {
                return new Line(turns, endAt(position), 0);
            }
            turns.add(move.get());
            List<List<Value>> parts = new ArrayList<>(position.parts());
            parts.remove(move.get().from());
            parts.addAll(move.get().leaves().parts());
            position = new Position(1 - position.turn(), parts);
        }
        return new Line(turns, BestPlay.End.GOES_ON, 0);
    }

    /** Play goes on if there is a move after all, to a position that does not fit in 64 bits. */
    private BestPlay.End endAt(Position position) {
        if (position.parts().stream()
                .anyMatch(part -> automaton.rules.steps.stream()
                        .anyMatch(step -> !from(position.turn(), part, step).isEmpty()))) {
            return BestPlay.End.GOES_ON;
        }
        return position.parts().size() == 1 ? arena.game().bestPlay(position).end() : BestPlay.End.STUCK;
    }

    /** A move that wins, or in a lost position any move. The position must be one that the automaton covers. */
    private Optional<Choice> bestMove(Position position) {
        long total = position.parts().stream()
                .mapToLong(part -> valueOf(position.turn(), part))
                .reduce(0, (a, b) -> a ^ b);
        for (List<Value> part : position.parts()) {
            for (DigitRules.Step step : automaton.rules.steps) {
                Quantities ints = automaton.rules.reader.ints;
                Relation moves = from(position.turn(), part, step);
                if (total != 0) {
                    moves = ints.relations.and(
                            moves,
                            automaton.withGrundy
                                    ? ints.equal(
                                            automaton.grundy(step.parts()),
                                            ints.of(total ^ valueOf(position.turn(), part)))
                                    : automaton.loses(step.parts()));
                }
                Optional<List<List<Value>>> left = partsLeft(step, moves);
                if (left.isPresent()) {
                    return Optional.of(new Choice(part, new Position(1 - position.turn(), left.get()), 0, step.rule()));
                }
            }
        }
        return Optional.empty();
    }

    private long valueOf(int turn, List<Value> part) {
        return automaton
                .valueOf(automaton.rules.layout.numbers(turn, part).orElseThrow())
                .orElseThrow(() ->
                        new LimitReached(LimitReached.Limit.EVALUATION, "a Grundy value does not fit in 64 bits"));
    }

    private Relation from(int turn, List<Value> part, DigitRules.Step step) {
        Quantities ints = automaton.rules.reader.ints;
        long[] numbers = automaton.rules.layout.numbers(turn, part).orElseThrow();
        Relation moves = step.passage().guard();
        for (int track = 0; track < numbers.length; track++) {
            moves = ints.relations.and(moves, ints.equal(ints.on(track), ints.of(numbers[track])));
        }
        return moves;
    }

    /** What one of some moves leaves: the one whose numbers are least, from the first on. */
    private Optional<List<List<Value>>> partsLeft(DigitRules.Step step, Relation moves) {
        var least = new LeastValues(automaton.rules.reader.ints, moves);
        List<List<Value>> parts = new ArrayList<>();
        for (List<Quantity> part : step.parts()) {
            Optional<long[]> numbers = least.of(part);
            if (numbers.isEmpty()) {
                return Optional.empty();
            }
            parts.add(automaton.rules.layout.position(numbers.get()).values());
        }
        return moves.isEmpty() ? Optional.empty() : Optional.of(parts);
    }
}
