package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the rules offer at a position, which is a list with a formula for each of the {@link #coordinates}. All of it is
 * right wherever the {@link #checks} hold.
 */
public final class Options {
    /** A move's range of up to this many numbers is written out, which spares the solver a quantifier. */
    private static final int LONGEST_LISTED = 12;

    /** These are exact only on numbers, so a move that uses one has a longer range written out. */
    private static final Set<Op> NEED_NUMBERS =
            Set.of(Op.POWER, Op.SHIFT_LEFT, Op.SHIFT_RIGHT, Op.IS_PRIME, Op.POPCOUNT, Op.ISQRT, Op.MULTIPLY);

    private final Translator translator;
    private final List<Variable> coordinates;
    private final List<Formula> here;
    private final List<Branch> branches = new ArrayList<>();
    private Formula ended = FALSE;
    private Formula result = ZERO;

    /**
     * One move for each value of the chosen symbols that passes the guard, which is false once the game has ended.
     *
     * @param parts the positions that it leaves; there is one, unless the move splits
     */
    public record Branch(Move move, List<Formula> chosen, Formula guard, List<List<Formula>> parts, Formula gain) {}

    /**
     * The options at a position made of new symbols.
     *
     * @throws OutOfReach if the rules use what cannot be translated
     */
    public static Options of(Rules rules, Names names) {
        List<Formula> here = coordinates(rules.mechanics()).stream()
                .map(variable -> names.symbol(variable.name(), variable.type() == ValueType.BOOL))
                .toList();
        return new Options(new Translator(rules, names), here, Environment.EMPTY);
    }

    /**
     * The turn, if the rules depend on it, and then the position variables. A list whose elements are played
     * independently stands for one element.
     */
    public static List<Variable> coordinates(Mechanics mechanics) {
        List<Variable> coordinates = new ArrayList<>(mechanics.isImpartial() ? List.of() : List.of(Variable.TURN));
        coordinates.addAll(mechanics.position());
        Optional<Variable> piles = Elementwise.list(mechanics);
        for (Variable variable : coordinates) {
            if (variable.type().isSequence() && !piles.equals(Optional.of(variable))) {
                throw new OutOfReach("proofs cover positions of ints and bools, and `" + variable.name() + "` is a "
                        + variable.type());
            }
        }
        return coordinates;
    }

    Options(Translator translator, List<Formula> here, Environment outer) {
        this.translator = translator;
        this.here = here;
        Mechanics mechanics = translator.rules.mechanics();
        coordinates = coordinates(mechanics);
        Environment scope = outer.entered();
        for (int i = 0; i < here.size(); i++) {
            scope = coordinates.get(i).type() == ValueType.LIST
                    ? scope.with(coordinates.get(i), new Symbolic.Items(List.of(here.get(i))))
                    : scope.with(coordinates.get(i), here.get(i));
        }
        for (Ending ending : mechanics.endings()) {
            Environment open = scope.given(not(ended));
            Formula condition = translator.scalar(ending.condition(), open);
            result = ite(ended, result, result(ending, open.given(condition)));
            ended = or(ended, condition);
        }
        for (Move move : mechanics.moves()) {
            for (Loops.Way way : translator.loops.ways(move.clauses(), scope.given(not(ended)), longestListed(move))) {
                Formula gain = move.gain()
                        .map(points -> translator.scalar(points, way.scope()))
                        .orElse(ZERO);
                branches.add(
                        new Branch(move, way.chosen(), and(not(ended), way.guard()), parts(move, way.scope()), gain));
            }
        }
    }

    private static int longestListed(Move move) {
        boolean isLinear = Uses.within(move.clauses(), move.results()).stream()
                .noneMatch(expr -> expr instanceof Expr.Apply apply && NEED_NUMBERS.contains(apply.op()));
        return isLinear ? LONGEST_LISTED : Long.SIZE;
    }

    private Formula result(Ending ending, Environment scope) {
        return switch (ending.kind()) {
            case WIN -> ONE;
            case LOSE -> number(-1);
            case DRAW -> ZERO;
            case PAYOFF -> translator.scalar(ending.value().orElseThrow(), scope);
            case WINNER -> {
                Formula winner = translator.scalar(ending.value().orElseThrow(), scope);
                Formula mover = here.get(coordinates.indexOf(Variable.TURN));
                yield ite(equal(winner, number(Rules.DRAW)), ZERO, ite(equal(winner, mover), ONE, number(-1)));
            }
        };
    }

    private List<List<Formula>> parts(Move move, Environment scope) {
        Set<Variable> assigned = new HashSet<>();
        for (Move.Target target : move.targets()) {
            if (!assigned.add(target.variable())) {
                throw Translator.beyond(target.span());
            }
        }
        List<List<Formula>> values = new ArrayList<>();
        if (move.parts() instanceof Parts.Each each) {
            Lists.items(translator.of(each.list(), scope), each.list().span())
                    .forEach(item -> values.add(List.of(item)));
        } else {
            ((Parts.Listed) move.parts()).parts().forEach(part -> values.add(translator.scalars(part, scope)));
        }
        return values.stream().map(part -> after(move, part)).toList();
    }

    private List<Formula> after(Move move, List<Formula> values) {
        List<Formula> next = new ArrayList<>(here);
        for (int i = 0; i < values.size(); i++) {
            next.set(coordinates.indexOf(move.targets().get(i).variable()), values.get(i));
        }
        if (coordinates.contains(Variable.TURN)) {
            next.set(0, minus(ONE, here.get(0)));
        }
        return next;
    }

    public List<Formula> here() {
        return here;
    }

    /** Whether an ending applies. */
    public Formula ended() {
        return ended;
    }

    /** If the game has ended, its worth to the player to move: the payoff, or 1, 0 or -1 for a win, draw or loss. */
    public Formula result() {
        return result;
    }

    public List<Branch> branches() {
        return List.copyOf(branches);
    }

    /** What must hold for the endings and moves to be free of errors. */
    public List<Check> checks() {
        return List.copyOf(translator.checks);
    }
}
