package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What the rules offer at a position. All of it is right wherever the {@link #checks} hold. */
public final class Options {
    /** A move's range of up to this many numbers is written out, which spares the solver a quantifier. */
    private static final int LONGEST_LISTED = 12;

    private final Translator translator;
    private final Map<Variable, Symbolic> here;
    private final List<Branch> branches = new ArrayList<>();
    private Formula ended = FALSE;
    private Formula result = ZERO;

    /**
     * One move for each value of the chosen symbols that passes the guard, which is false once the game has ended.
     *
     * @param parts the coordinates of the positions that it leaves; there is one, unless the move splits
     */
    public record Branch(Move move, List<Formula> chosen, Formula guard, List<List<Formula>> parts, Formula gain) {}

    /**
     * The options at the position that the coordinates' symbols stand for, given their background.
     *
     * @throws OutOfReach if the rules use what cannot be translated
     */
    public static Options of(Rules rules, Coordinates coordinates, Names names) {
        Formula lengths = and(coordinates.lists().values().stream()
                .map(list -> atMost(ZERO, list.length()))
                .toList());
        return new Options(
                new Translator(rules, names),
                coordinates,
                coordinates.here(),
                Environment.EMPTY.given(lengths),
                coordinates::summarised);
    }

    /** The last argument gives a formula another form of the same meaning. */
    Options(
            Translator translator,
            Coordinates coordinates,
            Map<Variable, Symbolic> here,
            Environment outer,
            UnaryOperator<Formula> shortened) {
        this.translator = translator;
        this.here = here;
        Mechanics mechanics = translator.rules.mechanics();
        Environment scope = outer.entered().with(here);
        for (Ending ending : mechanics.endings()) {
            Environment open = scope.given(not(ended));
            Formula condition = shortened.apply(translator.scalar(ending.condition(), open));
            result = ite(ended, result, shortened.apply(result(ending, open.given(condition))));
            ended = or(ended, condition);
        }
        for (Move move : mechanics.moves()) {
            if (move.again()) {
                throw new OutOfReach("proofs do not cover a move with `again` (line "
                        + move.span().line() + ")");
            }
            for (Loops.Way way :
                    translator.loops.ways(move.clauses(), scope.given(not(ended)), longestListed(move), true)) {
                Formula gain = move.gain()
                        .map(points -> translator.scalar(points, way.scope()))
                        .orElse(ZERO);
                List<List<Formula>> parts = values(move, way.scope()).stream()
                        .map(values -> coordinates.of(after(move, values, way.scope()), move.span()).stream()
                                .map(shortened)
                                .toList())
                        .toList();
                branches.add(new Branch(
                        move,
                        way.chosen(),
                        and(not(ended), shortened.apply(way.guard())),
                        parts,
                        shortened.apply(gain)));
            }
        }
    }

    private static int longestListed(Move move) {
        boolean isLinear = Uses.within(move.clauses(), move.results()).stream()
                .noneMatch(expr -> expr instanceof Expr.Apply apply
                        && KnownOperation.of(apply.op())
                                .filter(KnownOperation::needsNumbers)
                                .isPresent());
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
                yield ite(
                        equal(winner, number(Rules.DRAW)),
                        ZERO,
                        ite(equal(winner, mover(ending.span())), ONE, number(-1)));
            }
        };
    }

    private Formula mover(Span span) {
        return Objects.requireNonNull(here.get(Variable.TURN)).scalar(span);
    }

    /** For each part that a move leaves, a value for each target. */
    private List<List<Symbolic>> values(Move move, Environment scope) {
        return move.parts().accept(new Parts.Visitor<>() {
            @Override
            public List<List<Symbolic>> listed(Parts.Listed listed) {
                return listed.parts().stream()
                        .map(part -> part.stream()
                                .map(value -> translator.of(value, scope))
                                .toList())
                        .toList();
            }

            @Override
            public List<List<Symbolic>> each(Parts.Each each) {
                if (each.list().type() != ValueType.LIST) {
                    throw Translator.beyond(each.list().span());
                }
                return translator.of(each.list(), scope).items(each.list().span()).stream()
                        .map(item -> List.<Symbolic>of(new Symbolic.Scalar(item)))
                        .toList();
            }
        });
    }

    private Map<Variable, Symbolic> after(Move move, List<Symbolic> values, Environment scope) {
        Map<Variable, Symbolic> next = new HashMap<>(here);
        Map<Variable, List<Formula>> placesSet = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            Move.Target target = move.targets().get(i);
            Span span = target.span();
            List<Move.Target> alike = move.targets().stream()
                    .filter(other -> other.variable().equals(target.variable()))
                    .toList();
            if (target.indices().isEmpty() && alike.size() == 1) {
                next.put(target.variable(), values.get(i));
            } else if (alike.stream().allMatch(other -> other.indices().size() == 1)) {
                ListView list = ListView.of(Objects.requireNonNull(next.get(target.variable())), span);
                Formula place = translator.lists.place(
                        list, translator.scalar(target.indices().get(0), scope), scope, span);
                List<Formula> earlier = placesSet.computeIfAbsent(target.variable(), variable -> new ArrayList<>());
                earlier.forEach(other -> translator.require(
                        scope, not(equal(place, other)), span, "be the same place as another target"));
                earlier.add(place);
                next.put(
                        target.variable(),
                        list.with(place, values.get(i).element(span)).plainest());
            } else {
                throw Translator.beyond(span);
            }
        }
        for (Variable variable : move.targets().stream()
                .map(Move.Target::variable)
                .filter(Variable::isBag)
                .distinct()
                .toList()) {
            next.put(variable, ListOperations.sorted(Objects.requireNonNull(next.get(variable)), move.span()));
        }
        next.computeIfPresent(
                Variable.TURN, (turn, mover) -> new Symbolic.Scalar(minus(ONE, mover.scalar(move.span()))));
        return next;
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
