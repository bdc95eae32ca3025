package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Choice;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.explain.Settings;
import dev.umpire.verifier.narration.Narrator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The position that a counterexample is about, and best play from it, as far as they could be found again. */
final class ReplayedCase {
    /** The functions that take a graph and then vertices of it. */
    private static final Set<Op> ON_VERTICES = EnumSet.of(
            Op.NEIGHBOURS, Op.DEGREE, Op.SUCCESSORS, Op.DISTANCE, Op.COMPONENT, Op.PARENT, Op.CHILDREN, Op.SUBTREE);

    private final Arena arena;
    private final List<Variable> variables;

    /** The position that the claim asked about, by name; it has several values of a variable if it is a sum. */
    private final Map<String, List<Value>> position = new LinkedHashMap<>();

    private final List<Choice> moves = new ArrayList<>();

    private int firstMover;

    ReplayedCase(Arena arena, TypedFile file, Counterexample found) {
        this.arena = arena;
        variables = arena.rules().mechanics().position();
        if (!found.replay().isEmpty()) {
            Pictures.gather(arena, () -> replay(file, found));
        }
    }

    /** The position variables that have one value; in a sum, the others have one for each part. */
    Map<String, Value> values() {
        Map<String, Value> single = new LinkedHashMap<>();
        position.forEach((name, values) -> {
            if (values.size() == 1) {
                single.put(name, values.get(0));
            }
        });
        return single;
    }

    /** A variable's value after each move. */
    Stream<Value> later(String name) {
        return moves.stream().flatMap(move -> after(move, name).stream());
    }

    /** The position variables that stand at a vertex. They are known as those that the rules pass to a graph function. */
    List<String> tokensAt(int vertex) {
        Mechanics mechanics = arena.rules().mechanics();
        return Stream.concat(
                        mechanics.moves().stream().map(move -> Uses.within(move.clauses(), move.results())),
                        mechanics.endings().stream().map(ending -> Uses.within(ending.condition())))
                .flatMap(List::stream)
                .flatMap(expr -> expr instanceof Expr.Apply apply && ON_VERTICES.contains(apply.op())
                        ? apply.args().stream()
                        : Stream.empty())
                .flatMap(arg -> arg instanceof Expr.Ref ref && variables.contains(ref.variable())
                        ? Stream.of(ref.variable().name())
                        : Stream.empty())
                .distinct()
                .filter(name -> position.getOrDefault(name, List.of()).contains(Value.of(vertex)))
                .toList();
    }

    /** The first step after which a variable's value passes the test. */
    Optional<Drawing.Touch> firstTouch(String name, Predicate<Value> isChanged) {
        int mover = firstMover;
        for (int i = 0; i < moves.size(); i++) {
            if (after(moves.get(i), name).filter(isChanged).isPresent()) {
                return Optional.of(new Drawing.Touch(i + 1, mover));
            }
            mover = moves.get(i).leaves().turn();
        }
        return Optional.empty();
    }

    private Optional<Value> after(Choice move, String name) {
        return Optional.ofNullable(
                Words.named(variables, move.leaves().values()).get(name));
    }

    private void replay(TypedFile file, Counterexample found) {
        Position start = new Settings(file, arena, found.replay()).position(arena);
        firstMover = start.turn();
        for (Variable variable : variables) {
            position.put(
                    variable.name(),
                    start.parts().stream()
                            .map(part -> part.get(variables.indexOf(variable)))
                            .distinct()
                            .toList());
        }
        if (found.play().isPresent()
                && !arena.rules().mechanics().isSum(start.parts().size())) {
            moves.addAll(new Narrator(arena).bestLine(start).turns());
        }
    }
}
