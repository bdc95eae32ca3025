package dev.umpire.prover.automata;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game's endings and moves, as relations on the tracks of a position. */
final class DigitRules {
    final TrackLayout layout;
    final DigitReader reader;

    /** The positions that the rules were read for. No move leaves them, as they bound only types and constants. */
    final Relation frame;

    final List<Step> steps = new ArrayList<>();

    /** By the result for the player to move. */
    private final Map<Outcome, Relation> ended = new EnumMap<>(Outcome.class);

    /** Some moves of one rule, and what each part that they leave has on its tracks. */
    record Step(Move rule, DigitClauses.Passage passage, List<List<Quantity>> parts) {}

    /** The rules are read for those values of their constants that some asked position has. */
    DigitRules(Arena arena, TrackLayout layout, Quantities ints, Relation asked) {
        this.layout = layout;
        reader = new DigitReader(arena, ints, (query, setting) -> {
            throw DigitReader.beyond(query.span());
        });
        Relations relations = ints.relations;
        Mechanics mechanics = arena.rules().mechanics();
        Relation bounds = relations.exists(
                track -> layout.variables().get(track).equals(Variable.TURN)
                        || mechanics.moving().contains(layout.variables().get(track)),
                asked);
        var setting = new Setting(relations);
        for (int track = 0; track < layout.width(); track++) {
            Variable variable = layout.variables().get(track);
            Quantity value = ints.of(layout.value(track));
            setting = setting.with(
                    variable,
                    variable.type() == ValueType.BOOL
                            ? new Meaning.Holding(ints.equal(value, ints.of(1)))
                            : new Meaning.Amount(value));
            if (variable.type() != ValueType.INT) {
                bounds = relations.and(
                        bounds,
                        ints.atMost(
                                value,
                                ints.of(
                                        variable.type() == ValueType.BOOL || variable.equals(Variable.TURN)
                                                ? 1
                                                : Rules.DRAW)));
            }
        }
        frame = bounds;
        Relation isOpen = readEndings(mechanics, setting.where(frame));
        for (Move move : mechanics.moves()) {
            for (DigitClauses.Passage passage :
                    reader.clauses.passages(move.clauses(), setting.where(frame).where(isOpen), false)) {
                steps.add(new Step(
                        move,
                        new DigitClauses.Passage(
                                passage.setting(), relations.and(isOpen, passage.guard()), passage.tracks(), List.of()),
                        parts(move, passage.setting())));
            }
        }
    }

    /** Returns where no ending applies. */
    private Relation readEndings(Mechanics mechanics, Setting all) {
        Relations relations = reader.relations;
        Stream.of(Outcome.values()).forEach(outcome -> ended.put(outcome, relations.truth(false)));
        Relation isOpen = relations.truth(true);
        for (Ending ending : mechanics.endings()) {
            Relation applies = relations.and(isOpen, reader.truth(ending.condition(), all.where(isOpen)));
            Map<Outcome, Relation> results = switch (ending.kind()) {
                case WIN -> Map.of(Outcome.WIN, applies);
                case LOSE -> Map.of(Outcome.LOSS, applies);
                case DRAW -> Map.of(Outcome.DRAW, applies);
                case WINNER -> {
                    Quantity winner = reader.number(ending.value().orElseThrow(), all.where(applies));
                    Relation wins = reader.ints.equal(winner, reader.number(all.get(Variable.TURN), ending.span()));
                    Relation draws = reader.ints.equal(winner, reader.ints.of(Rules.DRAW));
                    yield Map.of(
                            Outcome.WIN,
                            relations.and(applies, wins),
                            Outcome.DRAW,
                            relations.and(applies, draws),
                            Outcome.LOSS,
                            relations.without(applies, relations.or(wins, draws)));
                }
                case PAYOFF -> throw DigitReader.beyond(ending.span());
            };
            ended.replaceAll(
                    (outcome, before) -> relations.or(before, results.getOrDefault(outcome, relations.truth(false))));
            isOpen = relations.without(isOpen, applies);
        }
        return isOpen;
    }

    private List<List<Quantity>> parts(Move move, Setting setting) {
        if (!(move.parts() instanceof Parts.Listed listed)
                || move.again()
                || move.gain().isPresent()) {
            throw DigitReader.beyond(move.span());
        }
        List<Variable> targets =
                move.targets().stream().map(Move.Target::variable).toList();
        return listed.parts().stream()
                .map(values -> layout.onTracks(variable -> {
                    if (targets.contains(variable)) {
                        return reader.number(values.get(targets.indexOf(variable)), setting);
                    }
                    Quantity same =
                            reader.ints.of(layout.value(layout.variables().indexOf(variable)));
                    return variable.equals(Variable.TURN)
                            ? same.map(turn -> LinearForm.of(1).minus(turn))
                            : same;
                }))
                .toList();
    }

    Relation endedIn(Outcome outcome) {
        return Objects.requireNonNull(ended.get(outcome));
    }

    /** The positions of a domain that have a move which meets a condition. */
    Relation someMove(Relation domain, Function<Step, Relation> condition) {
        return reader.relations.or(steps.stream()
                .map(step -> reader.clauses.some(step.passage(), reader.relations.and(domain, condition.apply(step))))
                .toList());
    }

    /** That a move leaves a part outside a set of positions. */
    Relation leaves(Step step, Relation set) {
        return reader.relations.not(reader.relations.and(
                step.parts().stream().map(part -> reader.ints.holds(set, part)).toList()));
    }

    /** The Grundy value of a sum of parts, given the relation between positions and their values. */
    Quantity grundy(Relation values, List<List<Quantity>> parts) {
        return parts.stream()
                .map(part -> reader.ints.of(
                        List.of(reader.ints.resultOf(values, part, false).branch())))
                .reduce((a, b) -> reader.combined(Op.XOR, a, b))
                .orElse(reader.ints.of(0));
    }
}
