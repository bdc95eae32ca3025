package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How positions are known: by the turn, if the rules depend on it, by each int and bool, and by the length and some
 * totals of each list. A list whose length is fixed is known by its elements instead, and one whose elements are played
 * independently stands for one element.
 */
public final class Coordinates {
    private final List<Coordinate> all = new ArrayList<>();
    private final Map<Variable, Symbolic> here = new LinkedHashMap<>();
    private final Map<Variable, Definition> lists = new LinkedHashMap<>();
    private final Mechanics mechanics;
    private final OptionalInt length;
    private final Names names;

    /** Every list has this length, if one is given. */
    public Coordinates(Mechanics mechanics, OptionalInt length, Names names) {
        this.mechanics = mechanics;
        this.length = length;
        this.names = names;
        if (!mechanics.isImpartial()) {
            add(Variable.TURN);
        }
        mechanics.position().stream()
                .filter(variable -> !variable.type().isNested())
                .forEach(this::add);
    }

    public Coordinates(Mechanics mechanics, Names names) {
        this(mechanics, OptionalInt.empty(), names);
    }

    private void add(Variable variable) {
        String name = variable.name();
        if (variable.type().isScalar()) {
            here.put(variable, new Symbolic.Scalar(value(variable, name)));
        } else if (Elementwise.list(mechanics).equals(Optional.of(variable))) {
            here.put(variable, new Symbolic.Items(List.of(value(variable, name + "[i]"))));
        } else if (length.isPresent()) {
            here.put(
                    variable,
                    new Symbolic.Items(IntStream.range(0, length.getAsInt())
                            .mapToObj(i -> value(variable, name + "[" + i + "]"))
                            .toList()));
        } else {
            Definition list = Definition.list(names.fresh(name), names.integer("len-" + name), variable.isBag());
            all.add(Coordinate.of(variable, Coordinate.Role.LENGTH, "len(" + name + ")", list.length()));
            lists.put(variable, list);
            here.put(variable, ListView.of(list));
        }
    }

    private Formula value(Variable variable, String name) {
        Formula symbol = names.symbol(variable.name(), variable.type() == ValueType.BOOL);
        all.add(Coordinate.of(variable, Coordinate.Role.VALUE, name, symbol));
        return symbol;
    }

    /**
     * Adds a formula about the lists as a coordinate, unless it is one already, or it is not the same for every order of
     * a bag. This must be done before any position is {@linkplain #of listed} for a proof.
     */
    void summarise(Formula definition, Coordinate.Role role) {
        List<Formula> plain = all.stream()
                .filter(each -> !each.isSummary())
                .map(Coordinate::symbol)
                .toList();
        Optional<Variable> read = lists.keySet().stream()
                .filter(variable -> definition.within().stream()
                        .anyMatch(part -> part.isRead() && part.called().equals(lists.get(variable))))
                .findFirst();
        boolean isKnown = definition.within().stream()
                .allMatch(part -> !part.isQuantified() && (!part.isRead() || lists.containsValue(part.called())));
        if (read.isPresent()
                && isKnown
                && plain.containsAll(definition.free())
                && all.stream().noneMatch(each -> each.definition().equals(definition))
                && substitution(here, mechanics.moves().get(0).span()).admits(definition)) {
            String hint = (definition.head() == Formula.Head.TOTAL
                            ? Total.of(definition).kind().word()
                            : "element") + "-of-" + read.get().name();
            all.add(new Coordinate(read.get(), role, hint, names.symbol(hint, definition.isBool()), definition));
        }
    }

    public List<Coordinate> all() {
        return List.copyOf(all);
    }

    public List<Formula> symbols() {
        return all.stream().map(Coordinate::symbol).toList();
    }

    /** The lists of any length. */
    public Map<Variable, Definition> lists() {
        return Collections.unmodifiableMap(lists);
    }

    /** What is true of the symbols by their definitions. */
    public Formula background() {
        return and(all.stream()
                .map(each -> each.role() == Coordinate.Role.LENGTH
                        ? atMost(ZERO, each.symbol())
                        : equal(each.symbol(), each.definition()))
                .toList());
    }

    /** A formula with each summary's symbol in place of its definition. Given the background, it means the same. */
    Formula summarised(Formula formula) {
        return formula.usesList()
                ? formula.with(all.stream()
                        .filter(Coordinate::isSummary)
                        .collect(Collectors.toMap(Coordinate::definition, Coordinate::symbol)))
                : formula;
    }

    /** The length that a list input must have, if it is known by its elements. */
    OptionalInt fixedLength(Variable variable) {
        return here.containsKey(variable) ? length : OptionalInt.empty();
    }

    /** The position that the symbols stand for. */
    Map<Variable, Symbolic> here() {
        for (Variable variable : mechanics.position()) {
            if (!here.containsKey(variable)) {
                throw new OutOfReach("proofs cover positions of ints, bools, texts and lists of ints, and `"
                        + variable.name() + "` is a " + variable.type());
            }
        }
        return Collections.unmodifiableMap(here);
    }

    /** The coordinates of a position, whose bags are sorted. */
    List<Formula> of(Map<Variable, Symbolic> position, Span span) {
        ListSubstitution there = substitution(position, span);
        return all.stream().map(each -> there.apply(each.definition())).toList();
    }

    private ListSubstitution substitution(Map<Variable, Symbolic> position, Span span) {
        var there = new ListSubstitution(names, span);
        here().forEach((variable, own) -> {
            Symbolic value = Objects.requireNonNull(position.get(variable));
            Definition list = lists.get(variable);
            if (list != null) {
                there.put(
                        list,
                        variable.isBag()
                                ? ListView.of(value, span).in(ListView.Order.UNKNOWN)
                                : ListView.of(value, span));
            } else if (variable.type().isScalar()) {
                there.put(List.of(own.scalar(span)), List.of(value.scalar(span)));
            } else {
                there.put(own.items(span), value.items(span));
            }
        });
        return there;
    }
}
