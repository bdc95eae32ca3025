package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The game that one induction is about: the whole game, or one of several that are played side by side. */
final class Board {
    private static final long STEPS_A_LISTING = 50_000;

    final Arena arena;
    final Measure measure;
    final Names names;
    final Options options;
    final List<Coordinate> coordinates;

    /** A symbol for each coordinate of a position, and another for a position that a move leaves. */
    final List<Formula> here;

    final List<Formula> next;

    /** The lists of any length, which the coordinates only sum up. */
    final Map<Variable, Definition> lists;

    /** What ties the symbols of {@link #here} to those lists. */
    final Formula background;

    private final boolean hasTurn;
    private final List<Formula> ints;
    private final List<String> ofWholeGame;

    Board(Arena arena, Coordinates own, Coordinates whole, Measure measure, Names names) {
        this.arena = arena;
        this.measure = measure;
        this.names = names;
        hasTurn = !arena.rules().mechanics().isImpartial();
        options = Options.of(arena.rules(), own, names);
        coordinates = own.all();
        ofWholeGame = whole.all().stream().map(Coordinate::name).toList();
        here = own.symbols();
        lists = own.lists();
        background = own.background();
        next = coordinates.stream()
                .map(each -> names.symbol("next-" + each.name(), each.symbol().isBool()))
                .toList();
        ints = coordinates.stream()
                .filter(each -> !each.symbol().isBool()
                        && !each.variable().equals(Variable.TURN)
                        && each.role() != Coordinate.Role.PROGRESS)
                .map(Coordinate::symbol)
                .toList();
    }

    Mechanics mechanics() {
        return arena.rules().mechanics();
    }

    boolean hasTurn() {
        return hasTurn;
    }

    boolean hasLists() {
        return !lists.isEmpty();
    }

    /** This game's share of a position of the whole game. */
    List<Formula> share(List<Formula> position) {
        return position.size() == here.size()
                ? position
                : coordinates.stream()
                        .map(each -> position.get(ofWholeGame.indexOf(each.name())))
                        .toList();
    }

    /** The symbols of the ints that a value may depend on, other than the turn. */
    List<Formula> ints() {
        return ints;
    }

    /** The symbols of the ints, other than the turn, that have one of these roles. */
    List<Formula> ints(Coordinate.Role... roles) {
        return here.stream()
                .filter(symbol -> !symbol.isBool()
                        && !coordinate(symbol).variable().equals(Variable.TURN)
                        && List.of(roles).contains(coordinate(symbol).role()))
                .toList();
    }

    Coordinate coordinate(Formula symbol) {
        return coordinates.get(here.indexOf(symbol));
    }

    boolean moves(Formula symbol) {
        return mechanics().moving().contains(coordinate(symbol).variable());
    }

    /** A formula about the symbols of {@link #here}, said of another position. */
    Formula at(Formula formula, List<Formula> position) {
        if (formula.usesList()) {
            throw new OutOfReach("the rules need more of a list than its totals");
        }
        return formula.with(Definition.pairing(here, position));
    }

    /** The moves, in the groups that are put to Z3 together. Moves on lists go one by one, since each brings many facts. */
    List<List<Options.Branch>> groups(boolean isApart) {
        return hasLists() || isApart ? options.branches().stream().map(List::of).toList() : List.of(options.branches());
    }

    /** For each group, that a move leads from {@link #here} to {@link #next}, or to a sum with that part. */
    List<Formula> steps() {
        return groups(false).stream()
                .map(group -> or(group.stream()
                        .map(branch -> and(
                                branch.guard(),
                                or(branch.parts().stream()
                                        .map(part -> equal(next, part))
                                        .toList())))
                        .toList()))
                .toList();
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

    /** Whether a formula is not constant, and the coordinates give its value. */
    boolean isAboutHere(Formula formula) {
        return !formula.free().isEmpty() && here.containsAll(formula.free()) && !formula.usesList();
    }

    /** A position as search knows it. */
    Position position(Spot spot) {
        List<Value> values = new ArrayList<>();
        for (Variable variable : mechanics().position()) {
            long[] numbers = lists.containsKey(variable)
                    ? Objects.requireNonNull(spot.lists().get(lists.get(variable)))
                    : IntStream.range(0, here.size())
                            .filter(i -> coordinates.get(i).variable().equals(variable))
                            .mapToLong(i -> spot.point()[i])
                            .toArray();
            values.add(
                    variable.type().isScalar()
                            ? scalar(variable, numbers[0])
                            : Value.sharing(variable.type() == ValueType.TEXT ? Type.TEXT : Type.LIST, numbers));
        }
        return Position.of(hasTurn() ? (int) spot.point()[0] : 0, values);
    }

    /** The reverse, for a position with these values of its variables. */
    Spot spot(int turn, List<Value> values) {
        LongStream.Builder plain = LongStream.builder();
        Map<Definition, long[]> elements = new HashMap<>();
        if (hasTurn()) {
            plain.add(turn);
        }
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            Definition list = lists.get(mechanics().position().get(i));
            if (list != null) {
                elements.put(list, value.shared());
                plain.add(value.length());
            } else {
                Arrays.stream(value.type().isSequence() ? value.shared() : new long[] {value.number()})
                        .forEach(plain);
            }
        }
        var spot = new Spot(plain.build().toArray(), elements);
        List<Formula> known = here.subList(0, spot.point().length);
        return spot.followedBy(coordinates.stream()
                .filter(Coordinate::isSummary)
                .mapToLong(each -> spot.value(each.definition(), known).orElse(0))
                .toArray());
    }

    Value scalar(Variable variable, long number) {
        return variable.type() == ValueType.BOOL
                ? Value.of(number != 0)
                : variable.type() == ValueType.PLAYER
                        ? arena.rules().player(Math.floorMod(number, 3))
                        : Value.of(number);
    }

    /** The position at which Z3 says that an obligation fails. With lists there is none, for it gives only totals. */
    Optional<long[]> point(Decision.Broken where) {
        return hasLists() ? Optional.empty() : where.point(here);
    }

    String describe(Spot spot) {
        Position position = position(spot);
        var words = new StringJoiner(", ");
        if (hasTurn()) {
            words.add("turn = " + scalar(Variable.TURN, position.turn()));
        }
        for (int i = 0; i < position.values().size(); i++) {
            words.add(mechanics().position().get(i).name() + " = "
                    + position.values().get(i));
        }
        return words.toString();
    }

    /** Where a position's first moves lead, part by part. Empty if listing them meets an error or a limit. */
    List<Spot> after(Spot spot, int most) {
        try {
            return arena
                    .budget()
                    .attempt(STEPS_A_LISTING, () -> arena.game().choices(position(spot), most))
                    .orElse(List.of())
                    .stream()
                    .flatMap(choice -> choice.leaves().parts().stream()
                            .map(part -> spot(choice.leaves().turn(), part)))
                    .toList();
        } catch (EvaluationError e) {
            return List.of();
        }
    }
}
