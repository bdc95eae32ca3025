package dev.umpire.verifier.oracle;

import dev.umpire.prover.proof.CaseMembership;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A part of a claim that reads {@code subject == value}, where only the subject asks about the game.
 *
 * @param slots for each {@code for} variable, the index of the position variable that the subject sets to it
 * @param restated if the subject is {@code answer} or a list of winning moves: the file's answer, with the value in its place
 */
record Equation(List<Clause> clauses, Expr subject, Expr value, Map<Variable, Integer> slots, Optional<Expr> restated) {
    /** With no position among its arguments, the term means the same wherever it is written. */
    private static final Pattern WINNING = Pattern.compile("winning\\([^,()]+\\)");

    /** The equations among the parts that {@code and} joins. */
    static List<Equation> in(FileClaim claim, Rules rules) {
        return claim.condition()
                .chained(Op.AND)
                .filter(part -> part.is(Op.EQUAL))
                .flatMap(part -> Stream.of(
                        of(claim, part.arg(0), part.arg(1), rules), of(claim, part.arg(1), part.arg(0), rules)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** What using it evaluates. */
    Stream<Expr> expressions() {
        return Stream.concat(
                Stream.of(restated.orElse(value)), clauses.stream().flatMap(each -> Uses.evaluatedBy(each).stream()));
    }

    /** The term's value, if one of the claim's cases under these inputs is about exactly this position. */
    OptionalLong term(Term term, Position position, Arena arena, Bindings inputs) {
        boolean isAboutIt = subject instanceof Expr.Query query
                && query.term() == term
                && (slots.isEmpty() || position.parts().size() == 1)
                && (position.parts().size() == 1 || query.place().sum().isPresent())
                && applies(arena, inputs, slots.isEmpty() ? List.of() : position.values())
                && arena.evaluator().position(query.place(), inputs).equals(position);
        return isAboutIt ? OptionalLong.of(arena.evaluate(value, inputs).number()) : OptionalLong.empty();
    }

    /** Binds the clauses' variables from the position, and says whether that is a way through them. */
    boolean applies(Arena arena, Bindings bindings, List<Value> position) {
        slots.forEach((variable, slot) -> bindings.set(variable, position.get(slot)));
        return CaseMembership.passes(arena, clauses, bindings);
    }

    private static Optional<Equation> of(FileClaim claim, Expr subject, Expr value, Rules rules) {
        if (Uses.asks(value) || Uses.within(claim.clauses(), List.of()).stream().anyMatch(Uses::asks)) {
            return Optional.empty();
        }
        List<Variable> looped = claim.clauses().stream()
                .flatMap(clause -> clause instanceof Clause.For loop ? Stream.of(loop.variable()) : Stream.empty())
                .toList();
        if (!(subject instanceof Expr.Query query)) {
            return restated(subject, value, rules)
                    .filter(answer -> looped.isEmpty())
                    .map(answer -> new Equation(claim.clauses(), subject, value, Map.of(), Optional.of(answer)));
        }
        Map<Variable, Integer> slots = new HashMap<>();
        List<Variable> position = rules.mechanics().position();
        for (int i = 0; i < position.size(); i++) {
            if (argument(query.place(), position.get(i)).orElse(null) instanceof Expr.Ref ref
                    && looped.contains(ref.variable())) {
                slots.put(ref.variable(), i);
            }
        }
        boolean isPlain = Uses.within(query.place().lets(), List.of()).stream().noneMatch(Uses::asks);
        return isPlain && slots.size() == looped.size()
                ? Optional.of(new Equation(claim.clauses(), subject, value, slots, Optional.empty()))
                : Optional.empty();
    }

    private static Optional<Expr> restated(Expr subject, Expr value, Rules rules) {
        if (subject instanceof Expr.Let let
                && let.value().equals(rules.answer())
                && let.body().is(let.variable())) {
            // Under `accept`, the term `answer` is one right output, and says nothing of the others.
            return rules.accepted().isEmpty() ? Optional.of(value) : Optional.empty();
        }
        if (!WINNING.matcher(subject.span().text()).matches() || !Uses.asks(subject)) {
            return Optional.empty();
        }
        Mechanics mechanics = rules.mechanics();
        boolean decidesWinner = mechanics.moves().size() == 1
                && mechanics.endings().isEmpty()
                && !mechanics.isScoring()
                && !mechanics.misere();
        return Optional.of(new Substitution(expr -> {
                    if (expr.type() == subject.type()
                            && expr.span().text().equals(subject.span().text())) {
                        return Optional.of(value);
                    }
                    return decidesWinner && Supposition.asks(expr, Term.WINS, rules.start())
                            ? Optional.of(isNotEmpty(value))
                            : Optional.empty();
                })
                .in(Answer.asked(rules)));
    }

    private static Expr isNotEmpty(Expr list) {
        return Exprs.test(Op.GREATER, Exprs.length(list, list.span()), Exprs.number(0, list.span()));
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
