package dev.umpire.prover.periods;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Rules that have Grundy values, and in which one int moves: the heap. Any other position variable is a constant, and
 * each choice of the constants is a game of its own.
 *
 * @param index the heap's place among the position variables
 */
record OneHeap(Rules rules, int index) {
    static Optional<OneHeap> of(Rules rules) {
        Mechanics mechanics = rules.mechanics();
        List<Variable> moving = mechanics.moving();
        return mechanics.whyNoGrundy().isEmpty()
                        && moving.size() == 1
                        && moving.get(0).type() == ValueType.INT
                ? Optional.of(new OneHeap(rules, mechanics.position().indexOf(moving.get(0))))
                : Optional.empty();
    }

    private Variable variable() {
        return rules.mechanics().position().get(index);
    }

    long heap(Question question) {
        return question.numbers[index];
    }

    long heap(List<Value> position) {
        return position.get(index).number();
    }

    boolean isSameGame(List<Value> one, List<Value> other) {
        for (int i = 0; i < one.size(); i++) {
            if (i != index && !one.get(i).equals(other.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** The position with the same constants and another heap. */
    List<Value> with(List<Value> position, long heap) {
        List<Value> other = new ArrayList<>(position);
        other.set(index, Value.of(heap));
        return other;
    }

    /** The constants of a position as the start of a sentence, such as "for k = 2, "; empty if there are none. */
    String given(List<Value> position) {
        Map<String, Value> constants = new LinkedHashMap<>();
        for (int i = 0; i < position.size(); i++) {
            if (i != index) {
                constants.put(rules.mechanics().position().get(i).name(), position.get(i));
            }
        }
        return constants.isEmpty() ? "" : "for " + Words.values(constants) + ", ";
    }

    /**
     * The rules with this position's constants written into them, so that the heap is their only position variable.
     * A split may gain parts of size 0, so the game is the same only if heap 0 has no move.
     */
    Rules specialised(List<Value> position) {
        Mechanics mechanics = rules.mechanics();
        List<Clause.Let> constants = new ArrayList<>();
        for (int i = 0; i < position.size(); i++) {
            if (i != index) {
                var value = new Expr.Constant(
                        position.get(i), mechanics.moves().get(0).span());
                constants.add(new Clause.Let(mechanics.position().get(i), value));
            }
        }
        List<Move> moves = new ArrayList<>();
        for (Move move : mechanics.moves()) {
            List<Clause> clauses = new ArrayList<>(constants);
            clauses.addAll(move.clauses());
            addWithFixedParts(move, clauses, move.parts(), moves);
        }
        List<Ending> endings = new ArrayList<>();
        for (Ending ending : mechanics.endings()) {
            Expr condition = ending.condition();
            for (Clause.Let let : constants) {
                condition = new Expr.Let(let.variable(), let.value(), condition, condition.span());
            }
            endings.add(new Ending(ending.kind(), ending.value(), condition, ending.span()));
        }
        return rules.playedBy(new Mechanics(List.of(variable()), mechanics.sum(), moves, endings, false));
    }

    /** The prover needs to know how many parts there are, so a choice of lists becomes a choice of moves. */
    private static void addWithFixedParts(Move move, List<Clause> clauses, Parts parts, List<Move> moves) {
        if (parts instanceof Parts.Each each && each.list().is(Op.IF)) {
            Expr choice = each.list();
            Expr test = choice.arg(0);
            List<Expr> tests = List.of(test, Exprs.test(Op.NOT, test));
            for (int i = 0; i < tests.size(); i++) {
                List<Clause> narrower = new ArrayList<>(clauses);
                narrower.add(new Clause.If(tests.get(i)));
                addWithFixedParts(move, narrower, new Parts.Each(choice.arg(i + 1)), moves);
            }
            return;
        }
        Parts fixed = parts instanceof Parts.Each each ? new Parts.Each(unfiltered(each.list())) : parts;
        moves.add(new Move(
                move.name(), clauses, move.targets(), fixed, move.splits(), move.gain(), move.again(), move.span()));
    }

    /** Gives 0 in place of each part that a comprehension's last conditions leave out. */
    private static Expr unfiltered(Expr list) {
        if (!(list instanceof Expr.Fold fold) || fold.reducer() != Reducer.LIST) {
            return list;
        }
        List<Clause> clauses = new ArrayList<>(fold.clauses());
        Expr element = fold.element();
        while (!clauses.isEmpty() && clauses.get(clauses.size() - 1) instanceof Clause.If test) {
            clauses.remove(clauses.size() - 1);
            element = Exprs.choice(test.condition(), element, Exprs.number(0, element.span()));
        }
        return new Expr.Fold(Reducer.LIST, clauses, element, fold.span());
    }
}
