package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveEvaluator.with;
import static java.math.BigInteger.ZERO;

import dev.umpire.rules.naive.NaiveSolver.Option;
import dev.umpire.rules.naive.NaiveSolver.Position;
import dev.umpire.rules.naive.NaiveSolver.Turn;
import dev.umpire.rules.naive.NaiveValues.Player;
import dev.umpire.rules.naive.NaiveValues.Tuple;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Parser;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.syntax.Statement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The stated rules of a valid file, played literally. A position holds every input and state. The players have their
 * default names, and the arguments of terms are all named.
 */
final class NaiveGame {
    final NaiveEvaluator evaluator;
    private final List<Statement> file;
    private final NaiveSolver solver = new NaiveSolver(this::turn);
    private final Set<String> bags = new HashSet<>();
    private final NaiveMoves effects;
    private final List<Statement.MoveOf> moves;
    private final List<Statement.EndingOf> endings;
    private final List<Statement.Aim> aims;
    private final boolean scoring;

    NaiveGame(String text) {
        file = Parser.parse(new Source("naive", text)).statements();
        evaluator = new NaiveEvaluator(file, this::term);
        moves = all(Statement.MoveOf.class);
        endings = all(Statement.EndingOf.class);
        aims = all(Statement.Aim.class);
        effects = new NaiveMoves(evaluator, bags);
        scoring = !aims.isEmpty()
                || moves.stream().anyMatch(move -> move.gain().isPresent())
                || endings.stream().anyMatch(ending -> ending.keyword().equals("payoff"));
        for (Statement.Declare each : all(Statement.Declare.class)) {
            if (Stream.concat(Stream.of("bag", "bags", "sets"), NaiveFamilies.GRAPHS.stream())
                            .anyMatch(function -> isCall(each.value(), function))
                    || (!each.isInput() && each.value() instanceof Node.Name name && bags.contains(name.text()))) {
                bags.add(each.name().text());
            }
        }
    }

    <T> List<T> all(Class<T> kind) {
        return file.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static boolean isCall(Node node, String function) {
        return node instanceof Node.Call call && call.function().text().equals(function);
    }

    private Object term(Node.Call call, Map<String, Object> scope) {
        Map<String, Object> named = new HashMap<>();
        Map<String, Object> changes = new HashMap<>();
        String term = call.function().text();
        for (Node.Argument argument : call.arguments()
                .subList(term.equals("winning") ? 1 : 0, call.arguments().size())) {
            String name = argument.name().orElseThrow().text();
            named.put(name, evaluator.value(argument.value(), scope));
            argument.becomes().ifPresent(value -> changes.put(name, evaluator.value(value, scope)));
        }
        Position position = start(scope, effects.sortBags(named));
        return switch (term) {
            case "wins" -> winner(position) == position.turn();
            case "winner" -> winner(position);
            case "score" -> solver.score(position);
            case "grundy" -> solver.grundy(position);
            case "result" -> forMover(position, solver.score(position));
            case "remoteness" -> NaiveValues.big(solver.remoteness(position));
            case "winning" -> winning(((Node.Name) call.arguments().get(0).value()).text(), position);
            case "answer" ->
                accepted(scope).stream().findFirst().orElseThrow(() -> new NoValue(NoValue.Reason.NO_ANSWER));
            case "can_move" -> {
                Map<String, Object> wanted = new HashMap<>(position.parts().get(0));
                wanted.putAll(effects.sortBags(changes));
                yield turn(position).options().stream()
                        .anyMatch(option -> option.to().parts().equals(List.of(wanted)));
            }
            default -> throw new IllegalArgumentException(term);
        };
    }

    /** Every right output. */
    List<Object> accepted(Map<String, Object> inputs) {
        List<Object> outputs = new ArrayList<>();
        for (Statement.Accept accept : all(Statement.Accept.class)) {
            for (Map<String, Object> way : evaluator.ways(accept.clauses(), inputs)) {
                outputs.add(NaiveValues.leaves(evaluator.values(accept.values(), way)).stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(" ")));
            }
        }
        return outputs;
    }

    private List<Object> winning(String name, Position position) {
        // A loop or an error anywhere in the game leaves this without a value too.
        winner(position);
        return turn(position).options().stream()
                .filter(option -> option.name().equals(name))
                .filter(option ->
                        scoring ? solver.worth(position, option).signum() > 0 : winner(option.to()) == position.turn())
                .map(option -> option.label().size() == 1 ? option.label().get(0) : new Tuple(option.label()))
                .toList();
    }

    /** Turns a result into the points of the player to move, and back. */
    private BigInteger forMover(Position position, Object result) {
        var number = (BigInteger) result;
        return aims.get(0).isHigh() == (position.turn() == Player.First) ? number : number.negate();
    }

    private Player winner(Position position) {
        if (!scoring) {
            return solver.winner(position);
        }
        int sign = solver.score(position).signum();
        return sign == 0
                ? Player.draw
                : sign > 0 ? position.turn() : position.turn().other();
    }

    private Position start(Map<String, Object> scope, Map<String, Object> named) {
        Map<String, Object> values = new HashMap<>();
        Optional<Statement.Declare> sum = Optional.empty();
        for (Statement.Declare each : all(Statement.Declare.class)) {
            String name = each.name().text();
            if (each.isInput()) {
                values.put(name, named.getOrDefault(name, scope.get(name)));
            } else if (!isCall(each.value(), "split")) {
                values.put(name, evaluator.value(each.value(), values));
            } else if (!named.containsKey(name)) {
                sum = Optional.of(each);
            }
        }
        Map<String, Object> whole = new HashMap<>(values);
        whole.putAll(named);
        whole.remove("turn");
        List<Map<String, Object>> parts = sum.map(
                        state -> effects.parts((Node.Call) state.value(), false, values).stream()
                                .map(part -> with(whole, state.name().text(), part))
                                .toList())
                .orElse(List.of(whole));
        return new Position((Player) named.getOrDefault("turn", Player.First), parts);
    }

    private Turn turn(Position position) {
        Player mover = position.turn();
        for (Statement.EndingOf ending : endings) {
            Map<String, Object> scope = with(position.parts().get(0), "turn", mover);
            if (evaluator.isTrue(ending.condition(), scope)) {
                return over(
                        switch (ending.keyword()) {
                            case "win" -> mover;
                            case "lose" -> mover.other();
                            case "draw" -> Player.draw;
                            default -> evaluator.value(ending.value().orElseThrow(), scope);
                        });
            }
        }
        for (Statement.Aim aim : aims) {
            Map<String, Object> scope = with(position.parts().get(0), "turn", mover);
            if (aim.condition().isPresent() && evaluator.isTrue(aim.condition().get(), scope)) {
                return over(forMover(position, evaluator.value(aim.result(), scope)));
            }
        }
        List<Option> options = options(position);
        return options.isEmpty() ? over(whenStuck(position)) : new Turn(Optional.empty(), options);
    }

    private Object whenStuck(Position position) {
        Player mover = position.turn();
        if (aims.isEmpty()) {
            boolean misere = all(Statement.WhenStuck.class).stream().anyMatch(Statement.WhenStuck::misere);
            return scoring ? ZERO : misere ? mover : mover.other();
        }
        Statement.Aim last = aims.stream()
                .filter(aim -> aim.condition().isEmpty())
                .findFirst()
                .orElseThrow(() -> new NoValue(NoValue.Reason.ERROR));
        return forMover(
                position, evaluator.value(last.result(), with(position.parts().get(0), "turn", mover)));
    }

    private List<Option> options(Position position) {
        Player mover = position.turn();
        boolean isSum = all(Statement.Declare.class).stream().anyMatch(each -> isCall(each.value(), "split"));
        List<Option> options = new ArrayList<>();
        for (int i = 0; i < position.parts().size(); i++) {
            Map<String, Object> part = position.parts().get(i);
            for (Statement.MoveOf move : moves) {
                for (Map<String, Object> way : evaluator.ways(move.clauses(), with(part, "turn", mover))) {
                    List<Map<String, Object>> parts = new ArrayList<>(position.parts());
                    parts.remove(i);
                    parts.addAll(effects.leaves(move, part, way));
                    NoValue.requireSmall(parts.size() < 12);
                    List<Object> label = new ArrayList<>(isSum ? List.of(NaiveValues.big(i)) : List.of());
                    move.clauses().stream()
                            .filter(clause -> clause.keyword().equals("for"))
                            .forEach(loop -> label.addAll(evaluator.values(
                                    loop.names() instanceof Node.Tuple names ? names.items() : List.of(loop.names()),
                                    way)));
                    options.add(new Option(
                            new Position(move.again() ? mover : mover.other(), parts),
                            (BigInteger) move.gain()
                                    .map(node -> evaluator.value(node, way))
                                    .orElse(ZERO),
                            move.name().map(Node.Name::text).orElse(""),
                            label));
                }
            }
        }
        return options;
    }

    private static Turn over(Object result) {
        return new Turn(Optional.of(result), List.of());
    }
}
