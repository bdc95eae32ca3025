package dev.umpire.judge;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A part of a claim that reads {@code subject == value}, where only the subject asks about the game.
 *
 * @param slots for each {@code for} variable, the index of the position variable that the subject sets to it
 */
record Equation(List<Clause> clauses, Expr subject, Expr value, Map<Variable, Integer> slots) {
    /** The equations among the parts that {@code and} joins, whose subject is {@code answer} or a term. */
    static List<Equation> in(Claim claim, Rules rules) {
        List<Equation> equations = new ArrayList<>();
        Deque<Expr> parts = new ArrayDeque<>(List.of(claim.condition()));
        while (!parts.isEmpty()) {
            if (parts.pop() instanceof Expr.Apply apply) {
                if (apply.op() == Op.AND) {
                    parts.addAll(apply.args());
                } else if (apply.op() == Op.EQUAL) {
                    of(claim, apply.args().get(0), apply.args().get(1), rules).ifPresent(equations::add);
                    of(claim, apply.args().get(1), apply.args().get(0), rules).ifPresent(equations::add);
                }
            }
        }
        return equations;
    }

    /** What using it evaluates. */
    Stream<Expr> expressions() {
        return Stream.concat(Stream.of(value), clauses.stream().flatMap(each -> Uses.evaluatedBy(each).stream()));
    }

    /** The answer, if that is the subject and the clauses let these inputs through. */
    Optional<Value> answer(Evaluator evaluator, Bindings inputs) {
        return !(subject instanceof Expr.Query) && applies(evaluator, inputs, List.of())
                ? Optional.of(evaluator.evaluate(value, inputs, Unanswered.SILENCE))
                : Optional.empty();
    }

    /** The term's value, if one of the claim's cases under these inputs is about exactly this position. */
    OptionalLong term(Term term, Position position, Evaluator evaluator, Bindings inputs) {
        boolean isAboutIt = subject instanceof Expr.Query query
                && query.term() == term
                && (slots.isEmpty() || position.parts().size() == 1)
                && (position.parts().size() == 1 || query.place().sum().isPresent())
                && applies(evaluator, inputs, slots.isEmpty() ? List.of() : position.values())
                && evaluator.position(query.place(), inputs).equals(position);
        return isAboutIt
                ? OptionalLong.of(
                        evaluator.evaluate(value, inputs, Unanswered.SILENCE).number())
                : OptionalLong.empty();
    }

    /** Binds the clauses' variables from the position, and says whether that is a way through them. */
    private boolean applies(Evaluator evaluator, Bindings bindings, List<Value> position) {
        for (Clause clause : clauses) {
            if (clause instanceof Clause.Let let) {
                bindings.set(let.variable(), evaluator.evaluate(let.value(), bindings, Unanswered.SILENCE));
            } else if (clause instanceof Clause.If test) {
                if (evaluator
                                .evaluate(test.condition(), bindings, Unanswered.SILENCE)
                                .number()
                        == 0) {
                    return false;
                }
            } else if (clause instanceof Clause.For loop) {
                Value wanted = position.get(Objects.requireNonNull(slots.get(loop.variable())));
                boolean isAmongThem = loop.domain() instanceof Domain.Family family
                        ? evaluator.family(family, bindings, Unanswered.SILENCE).contains(wanted.shared())
                        : wanted.type() == Type.INT
                                && evaluator
                                        .set(loop.domain(), bindings, Unanswered.SILENCE)
                                        .contains(wanted.number());
                if (!isAmongThem) {
                    return false;
                }
                bindings.set(loop.variable(), wanted);
            }
        }
        return true;
    }

    private static Optional<Equation> of(Claim claim, Expr subject, Expr value, Rules rules) {
        if (Uses.asks(value) || Uses.within(claim.clauses(), List.of()).stream().anyMatch(Uses::asks)) {
            return Optional.empty();
        }
        Map<Variable, Integer> slots = new HashMap<>();
        if (subject instanceof Expr.Query query) {
            if (Uses.within(query.place().lets(), List.of()).stream().anyMatch(Uses::asks)) {
                return Optional.empty();
            }
            List<Variable> position = rules.mechanics().position();
            for (int i = 0; i < position.size(); i++) {
                if (argument(query.place(), position.get(i)).orElse(null) instanceof Expr.Ref ref
                        && claim.forVariables().contains(ref.variable())) {
                    slots.put(ref.variable(), i);
                }
            }
        } else if (!isAnswer(subject, rules)) {
            return Optional.empty();
        }
        return slots.size() == claim.forVariables().size()
                ? Optional.of(new Equation(claim.clauses(), subject, value, slots))
                : Optional.empty();
    }

    private static boolean isAnswer(Expr expr, Rules rules) {
        return expr instanceof Expr.Let let
                && let.value().equals(rules.answer())
                && let.body() instanceof Expr.Ref held
                && held.variable().equals(let.variable());
    }

    /** What the place's arguments say that a position variable is. */
    private static Optional<Expr> argument(Place place, Variable variable) {
        return place.lets().stream()
                .filter(let -> place.values().get(variable) instanceof Expr.Ref held
                        && held.variable().equals(let.variable()))
                .map(Clause.Let::value)
                .findFirst();
    }
}
