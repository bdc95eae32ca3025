package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The game that one induction is about: the whole game, or one of several that are played side by side. */
final class Board {
    final Arena arena;
    final Measure measure;
    final Names names;
    final Options options;
    final List<Variable> coordinates;

    /** A symbol for each coordinate of a position, and another for a position that a move leaves. */
    final List<Formula> here;

    final List<Formula> next;

    private final List<Variable> ofWholeGame;

    Board(Arena arena, Mechanics whole, Measure measure, Names names) {
        this.arena = arena;
        this.measure = measure;
        this.names = names;
        options = Options.of(arena.rules(), names);
        coordinates = Options.coordinates(arena.rules().mechanics());
        ofWholeGame = Options.coordinates(whole);
        here = options.here();
        next = coordinates.stream()
                .map(each -> names.symbol("next-" + each.name(), each.type() == ValueType.BOOL))
                .toList();
    }

    Mechanics mechanics() {
        return arena.rules().mechanics();
    }

    boolean hasTurn() {
        return coordinates.contains(Variable.TURN);
    }

    /** This game's share of a position of the whole game. */
    List<Formula> share(List<Formula> position) {
        return coordinates.stream()
                .map(each -> position.get(ofWholeGame.indexOf(each)))
                .toList();
    }

    /** The symbols of the ints other than the turn. */
    List<Formula> ints() {
        return here.subList(hasTurn() ? 1 : 0, here.size()).stream()
                .filter(symbol -> !symbol.isBool())
                .toList();
    }

    boolean moves(Formula symbol) {
        return mechanics().moving().contains(coordinates.get(here.indexOf(symbol)));
    }

    /** A formula about {@link #here}, said of another position. */
    Formula at(Formula formula, List<Formula> position) {
        return formula.with(Definition.pairing(here, position));
    }

    /** That a move leads from {@link #here} to {@link #next}, or to a sum with that part. */
    Formula step() {
        List<Formula> ways = new ArrayList<>();
        for (Options.Branch branch : options.branches()) {
            ways.add(and(
                    branch.guard(),
                    or(branch.parts().stream().map(part -> equal(next, part)).toList())));
        }
        return or(ways);
    }

    /** That some move is legal, for some values of the symbols that the moves choose. */
    Formula hasMove() {
        return or(options.branches().stream().map(Options.Branch::guard).toList());
    }

    /** The worth of a position that has no move. */
    Formula whenStuck() {
        return Arithmetic.number(measure != Measure.OUTCOME ? 0 : mechanics().misere() ? 1 : -1);
    }

    /** Everything that the rules compute or test. */
    Set<Formula> subformulas() {
        Set<Formula> all = new LinkedHashSet<>(options.ended().within());
        all.addAll(options.result().within());
        for (Options.Branch branch : options.branches()) {
            all.addAll(branch.guard().within());
            branch.parts().forEach(part -> part.forEach(value -> all.addAll(value.within())));
        }
        options.checks().forEach(check -> all.addAll(check.holds().within()));
        return all;
    }

    boolean isAboutHere(Formula formula) {
        Set<Formula> free = formula.free();
        return !free.isEmpty() && here.containsAll(free);
    }

    /** A point, which has a number for each coordinate, as search knows it. */
    Position position(long[] point) {
        List<Value> values = new ArrayList<>();
        for (int i = hasTurn() ? 1 : 0; i < coordinates.size(); i++) {
            values.add(value(i, point[i]));
        }
        return Position.of(hasTurn() ? (int) point[0] : 0, values);
    }

    private Value value(int index, long number) {
        return switch (coordinates.get(index).type().kind()) {
            case BOOL -> Value.of(number != 0);
            case PLAYER -> arena.rules().player(Math.floorMod(number, 3));
            case LIST -> Value.list(number);
            case INT, TEXT, TUPLE, UNKNOWN -> Value.of(number);
        };
    }

    String describe(long[] point) {
        var words = new StringJoiner(", ");
        for (int i = 0; i < coordinates.size(); i++) {
            words.add(coordinates.get(i).name() + " = " + value(i, point[i]));
        }
        return words.toString();
    }
}
