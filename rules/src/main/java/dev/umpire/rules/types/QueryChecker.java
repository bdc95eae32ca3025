package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Types the terms with which a claim asks about the game, and spells out the position that each one means. */
final class QueryChecker {
    static final Map<String, Term> TERMS = Map.of(
            "wins",
            Term.WINS,
            "winner",
            Term.WINNER,
            "score",
            Term.SCORE,
            "grundy",
            Term.GRUNDY,
            "result",
            Term.RESULT,
            "remoteness",
            Term.REMOTENESS);

    private final ExpressionChecker checker;

    QueryChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr query(Node.Name word, List<Node.Argument> arguments, Span span, Scope scope) {
        Mechanics mechanics = mechanics(word, scope);
        Term term = Objects.requireNonNull(TERMS.get(word.text()));
        if (term == Term.GRUNDY && mechanics.whyNoGrundy().isPresent()) {
            throw word.span()
                    .error(
                            "`grundy` needs an impartial game in normal play, and "
                                    + mechanics.whyNoGrundy().get(),
                            "ask for `" + (mechanics.isScoring() ? "score" : "wins") + "` instead");
        }
        if (term == Term.SCORE && !mechanics.isScoring() && checker.declared.rulesAreWhole) {
            throw word.span()
                    .error(
                            "`score` needs a game played for points, and this one has no `gain` or `payoff`",
                            "ask for `wins` or `winner` instead");
        }
        if (term == Term.RESULT && mechanics.goal().isEmpty() && checker.declared.rulesAreWhole) {
            throw word.span()
                    .error(
                            "`result` needs a game that ends by `maximise` or `minimise`",
                            "ask for `" + (mechanics.isScoring() ? "score" : "winner") + "` instead");
        }
        arguments.forEach(Arguments::rejectArrow);
        Place place = place(arguments, span, scope);
        if (term == Term.REMOTENESS
                && (mechanics.isScoring() || mechanics.splits() || place.sum().isPresent())) {
            throw word.span()
                    .error(
                            "`remoteness` counts the moves to a win, and this game is "
                                    + (mechanics.isScoring() ? "played for points" : "a sum"),
                            mechanics.isScoring()
                                    ? "count the moves in a `state`"
                                    : "keep the parts in a list or a bag instead");
        }
        return new Expr.Query(term, place, span);
    }

    Expr answer(Node.Name word, Scope scope) {
        mechanics(word, scope);
        if (scope.kind() == Scope.Kind.ANSWER) {
            throw word.span()
                    .error("the answer cannot be defined by `answer`", "use `winner`, `wins`, `score` or `grundy`");
        }
        Expr answer = checker.declared.answer.orElseThrow(Declarations::alreadyReported);
        Variable held = checker.declared.temporary(answer.type());
        return new Expr.Let(held, answer, new Expr.Ref(held, word.span()), word.span());
    }

    Expr canMove(Node.Call call, Scope scope) {
        Mechanics mechanics = mechanics(call.function(), scope);
        Place from = place(call.arguments(), call.span(), scope);
        if (from.sum().isPresent()) {
            throw call.span()
                    .error(
                            "`can_move` asks about one part, and `"
                                    + from.sum().get().variable().name() + "` starts as a sum",
                            "give it a value");
        }
        Map<Variable, Expr> changes = new LinkedHashMap<>();
        for (Node.Argument argument : call.arguments()) {
            if (argument.becomes().isPresent()) {
                Variable variable = variableOf(argument, mechanics);
                if (!mechanics.position().contains(variable) && checker.declared.rulesAreWhole) {
                    throw argument.becomes()
                            .get()
                            .span()
                            .error(
                                    "`" + variable.name() + "` is not a position variable, so it takes no `->`",
                                    "leave the arrow out; only what the rules use can change, and the turn always passes");
                }
                changes.put(
                        variable,
                        checker.expect.valueFor(
                                variable, checker.check(argument.becomes().get(), scope)));
            }
        }
        return new Expr.CanMove(from, changes, call.span());
    }

    Mechanics mechanics(Node.Name word, Scope scope) {
        if (scope.kind() != Scope.Kind.CLAIM && scope.kind() != Scope.Kind.ANSWER) {
            throw word.span()
                    .error(
                            "`" + word.text() + "` belongs in claims and `answer`, not in " + scope.kind().words,
                            switch (scope.kind()) {
                                case DEF -> "ask in the claim, and pass the result in";
                                case RULE ->
                                    "rules say what is legal, not what is best; keep what they need in a `state`";
                                default -> "to try only some inputs, give the claim an `if`";
                            });
        }
        return checker.declared.mechanics.orElseThrow(Declarations::alreadyReported);
    }

    private Variable variableOf(Node.Argument argument, Mechanics mechanics) {
        if (argument.name().isPresent()) {
            Node.Name name = argument.name().get();
            return name.text().equals("turn")
                    ? Variable.TURN
                    : checker.declared.require(name, checker.declared.variables, "an input, a state or `turn`");
        }
        if (mechanics.position().size() != 1 && !checker.declared.rulesAreWhole) {
            throw Declarations.alreadyReported();
        }
        if (mechanics.position().size() != 1) {
            String names = mechanics.position().stream()
                    .map(each -> each.name() + "=...")
                    .collect(Collectors.joining(", "));
            throw argument.value()
                    .span()
                    .error(
                            "this game has several position variables, so each argument needs a name",
                            "write `" + names + "`, or some of them");
        }
        return mechanics.position().get(0);
    }

    Place place(List<Node.Argument> arguments, Span span, Scope scope) {
        Declarations declared = checker.declared;
        Mechanics mechanics = declared.mechanics.orElseThrow(Declarations::alreadyReported);
        List<Clause.Let> lets = new ArrayList<>();
        Map<Variable, Expr> named = new HashMap<>();
        for (Node.Argument argument : arguments) {
            Variable variable = variableOf(argument, mechanics);
            Expr given = checker.check(argument.value(), scope);
            if (argument.name().isEmpty()) {
                checker.expect.type(
                        variable.type(),
                        given,
                        "an argument with no name stands for `" + variable.name()
                                + "`; give any other its name, as in `turn=...`");
            }
            Expr value = checker.expect.valueFor(variable, given);
            if (variable.equals(Variable.TURN)
                    && value instanceof Expr.Constant player
                    && player.value().number() == Rules.DRAW) {
                throw value.span().error("a draw is not a player, so it cannot have the turn", "name a player");
            }
            if (named.put(variable, declared.let(value, lets)) != null) {
                throw argument.value().span().error("`" + variable.name() + "` is given twice", "remove one");
            }
        }
        Optional<Place.Sum> sum = declared.sum.filter(each -> !named.containsKey(each.variable()));
        Map<Variable, Expr> values = new LinkedHashMap<>();
        for (Variable variable : mechanics.position()) {
            if (sum.isEmpty() || !sum.get().variable().equals(variable)) {
                values.put(variable, named.getOrDefault(variable, new Expr.Ref(variable, span)));
            }
        }
        Expr turn = named.getOrDefault(Variable.TURN, declared.player(0, span));
        lets.addAll(defaults(named, new Place(List.of(), turn, values, sum).results()));
        return new Place(lets, turn, values, sum);
    }

    /** Binds the named inputs and the starting states that these results need, and no others. */
    private List<Clause.Let> defaults(Map<Variable, Expr> named, List<Expr> results) {
        Set<Variable> needed = Uses.free(List.of(), results);
        List<Clause.Let> lets = new ArrayList<>();
        List<Variable> variables = checker.declared.variables;
        for (int i = variables.size() - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            Expr value =
                    (variable.role() == Variable.Role.INPUT ? named : checker.declared.startingValues).get(variable);
            if (value != null && needed.contains(variable)) {
                lets.add(0, new Clause.Let(variable, value));
                needed.addAll(Uses.free(value));
            }
        }
        return lets;
    }
}
