package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one reading declares, filled in as its statements are checked. */
final class Declarations {
    /** How many inputs and states a file may have, and how many parameters a def. */
    static final int MOST_VARIABLES = 50;

    final List<String> players = new ArrayList<>(List.of("First", "Second", "draw"));
    /** Inputs and states, in the order declared. */
    final List<Variable> variables = new ArrayList<>();
    /** The names of all inputs and states, even of those not checked yet. */
    final Set<String> announced = new HashSet<>();
    /** Names whose declarations have errors. A use of one is not reported as another error. */
    final Set<String> broken = new HashSet<>();

    /** Defs with errors, which still hide the built-ins of their names. */
    final Set<String> brokenDefs = new HashSet<>();

    final Map<Variable, Expr> startingValues = new HashMap<>();

    /** The parameters of each def. */
    final Map<String, List<Variable>> parameters = new HashMap<>();

    /** The inputs that a {@code query} declares. */
    final List<Variable> queried = new ArrayList<>();

    Optional<Place.Sum> sum = Optional.empty();
    /** Absent until the rules are checked. */
    Optional<Mechanics> mechanics = Optional.empty();

    /** False if a rule was left out for its errors, so that the mechanics may lack a gain or a position variable. */
    boolean rulesAreWhole;

    Optional<Expr> answer = Optional.empty();
    private int lastId;

    /** Ends a statement that cannot be checked because of an error that is already reported. */
    static InvalidGame alreadyReported() {
        return new InvalidGame(List.of());
    }

    Variable variable(String name, ValueType type, boolean isBag, Variable.Role role) {
        return new Variable(++lastId, name, type, isBag, role);
    }

    Variable temporary(ValueType type) {
        return variable("", type, false, Variable.Role.TEMPORARY);
    }

    /** Evaluates a value once, for a body that may use it any number of times. */
    Expr holding(Expr value, Function<Expr, Expr> body) {
        if (value instanceof Expr.Ref || value instanceof Expr.Constant) {
            return body.apply(value);
        }
        Variable held = temporary(value.type());
        Expr result = body.apply(new Expr.Ref(held, value.span()));
        return new Expr.Let(held, value, result, result.span());
    }

    /** Adds a clause that names a value, and returns the name. */
    Expr let(Expr value, List<? super Clause.Let> clauses) {
        Variable held = temporary(value.type());
        clauses.add(new Clause.Let(held, value));
        return new Expr.Ref(held, value.span());
    }

    /** The list of what a function makes of each element of a list. */
    Expr mapped(Expr list, Function<Expr, Expr> function) {
        Variable element = temporary(list.type().element());
        Span span = list.span();
        return new Expr.Fold(
                Reducer.LIST,
                List.of(new Clause.For(element, new Domain.Elements(list, span))),
                function.apply(new Expr.Ref(element, span)),
                span);
    }

    /** The inputs, with those of the query last. */
    List<Variable> inputs() {
        return Stream.concat(ownInputs().stream(), queried.stream()).toList();
    }

    /** The inputs that are not the query's. */
    List<Variable> ownInputs() {
        return variables.stream()
                .filter(each -> each.role() == Variable.Role.INPUT && !queried.contains(each))
                .toList();
    }

    Optional<Variable> find(String name) {
        return variables.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** The variable that a name on the left of {@code =} or {@code ->} means. */
    Variable require(Node.Name name, List<Variable> candidates, String what) {
        for (Variable candidate : candidates) {
            if (candidate.name().equals(name.text())) {
                return candidate;
            }
        }
        if (broken.contains(name.text())) {
            throw alreadyReported();
        }
        List<String> names = candidates.stream().map(Variable::name).toList();
        throw name.span()
                .error(
                        "`" + name.text() + "` is not " + what,
                        Spelling.suggest(name.text(), names, "it may be one of"));
    }

    Expr player(int index, Span span) {
        return new Expr.Constant(Value.player(index, players.get(index)), span);
    }
}
