package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A claim as formulas. It is true if its checks hold, the values that it was given are right at every position that it
 * asks about, and its condition follows from its cases and facts.
 */
public final class ClaimFormulas {
    private final Translator translator;
    private final Questions questions;
    private final Map<Variable, Formula> variables = new LinkedHashMap<>();
    private final Map<Variable, Piles> lists = new LinkedHashMap<>();
    private final Formula condition;
    private Environment scope = Environment.EMPTY;

    /** A position that is asked about, for each value of the symbols at which the path is true. */
    public record Asked(Formula path, List<Formula> position) {}

    /**
     * Translates a claim.
     *
     * @param values gives the value of a position, listed by {@link Options#coordinates}
     * @throws OutOfReach if the claim uses what cannot be translated
     */
    public ClaimFormulas(
            Rules rules, Claim claim, Names names, Measure measure, Function<List<Formula>, Formula> values) {
        translator = new Translator(rules, names);
        questions = new Questions(translator, measure, values);
        translator.questions = questions;
        if (claim.overInputs()) {
            for (Input input : rules.inputs()) {
                range(input.variable(), input.limits());
            }
            rules.requires().forEach(this::limit);
        }
        for (Clause clause : claim.clauses()) {
            if (clause instanceof Clause.For loop) {
                range(loop.variable(), loop.domain());
            } else if (clause instanceof Clause.Let let) {
                scope = scope.with(let.variable(), translator.of(let.value(), scope));
            } else {
                scope = scope.given(translator.scalar(((Clause.If) clause).condition(), scope));
            }
        }
        condition = translator.scalar(claim.condition(), scope);
    }

    private void range(Variable variable, Domain domain) {
        Names names = translator.names;
        if (domain instanceof Domain.Family family && family.elementType() == ValueType.LIST) {
            Formula element = names.integer("each-of-" + variable.name());
            Formula length = names.integer("len-" + variable.name());
            var piles = new Piles(
                    names, length, element, translator.loops.contains(family.values(), element, scope.repeated()));
            lists.put(variable, piles);
            scope = scope.given(translator.loops.contains(family.lengths(), length, scope))
                    .given(Logic.atMost(ZERO, length))
                    .with(variable, new Symbolic.Mapped(piles, Logic.TRUE, element));
        } else {
            Formula symbol = names.integer(variable.name());
            variables.put(variable, symbol);
            scope = scope.given(translator.loops.contains(domain, symbol, scope))
                    .with(variable, symbol);
        }
    }

    /**
     * A {@code require} that cannot be translated is left out, provided that it can have no error. The claim is then
     * proved for more inputs than it need be.
     */
    private void limit(Expr require) {
        int before = translator.checks.size();
        try {
            scope = scope.given(translator.scalar(require, scope));
        } catch (OutOfReach e) {
            if (!new Totality(translator.rules).isEvident(require)) {
                throw e;
            }
            translator.checks.subList(before, translator.checks.size()).clear();
        }
    }

    /** True in every case of the claim. */
    public Formula cases() {
        return scope.path();
    }

    public Formula condition() {
        return condition;
    }

    public List<Check> checks() {
        return List.copyOf(translator.checks);
    }

    public List<Asked> asked() {
        return List.copyOf(questions.asked);
    }

    /** The symbol of each int that the claim ranges over. */
    public Map<Variable, Formula> variables() {
        return Collections.unmodifiableMap(variables);
    }

    /** The lists that the claim ranges over. */
    public Map<Variable, Piles> lists() {
        return Collections.unmodifiableMap(lists);
    }

    /** What is true of the totals of its lists, for some values of the new symbols in it. */
    public List<Formula> facts(boolean withParities) {
        List<Formula> facts = new ArrayList<>();
        for (Piles piles : lists.values()) {
            facts.addAll(piles.plainFacts());
            if (withParities) {
                facts.addAll(piles.parityFacts());
            }
        }
        return facts;
    }
}
