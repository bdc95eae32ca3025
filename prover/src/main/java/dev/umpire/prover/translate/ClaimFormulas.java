package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A claim as formulas. It is true if its checks hold, the values that it was given are right at every position that it
 * asks about, and its condition follows from its cases. Those may be more than the claim has.
 */
public final class ClaimFormulas {
    private final Translator translator;
    private final Questions questions;
    private final Coordinates coordinates;
    private final Map<Variable, Formula> variables = new LinkedHashMap<>();
    private final Map<Variable, Definition> lists = new LinkedHashMap<>();
    private final Map<Variable, List<Formula>> fixedLists = new LinkedHashMap<>();
    private final Set<Formula> beyondRanges = new HashSet<>();
    private final Formula condition;
    private Environment scope = Environment.EMPTY;

    /** A position that is asked about, for each value of the symbols at which the path is true. */
    public record Asked(Formula path, List<Formula> position) {}

    /** Translates a claim, or throws {@link OutOfReach}. */
    public ClaimFormulas(Rules rules, FileClaim claim, Names names, Valuation valuation) {
        translator = new Translator(rules, names);
        questions = new Questions(translator, valuation);
        translator.questions = questions;
        coordinates = valuation.coordinates();
        if (claim.overInputs()) {
            for (Input input : rules.inputs()) {
                scope = input.limits().accept(new Ranging(input.variable()));
            }
            rules.requires().forEach(this::limit);
        }
        for (Clause clause : claim.clauses()) {
            scope = clause.accept(new Clause.Visitor<>() {
                @Override
                public Environment loop(Clause.For loop) {
                    return loop.domain().accept(new Ranging(loop.variable()));
                }

                @Override
                public Environment test(Clause.If test) {
                    return scope.given(translator.scalar(test.condition(), scope));
                }

                @Override
                public Environment let(Clause.Let let) {
                    return scope.with(let.variable(), translator.of(let.value(), scope));
                }
            });
        }
        condition = translator.scalar(claim.condition(), scope);
    }

    /** Gives a variable symbols that range over a domain. */
    private final class Ranging implements Domain.Visitor<Environment> {
        private final Variable variable;

        Ranging(Variable variable) {
            this.variable = variable;
        }

        @Override
        public Environment range(Domain.Range range) {
            return ints(range);
        }

        @Override
        public Environment elements(Domain.Elements elements) {
            return ints(elements);
        }

        private Environment ints(Domain domain) {
            if (variable.type() != ValueType.INT) {
                throw Translator.beyond(domain.span());
            }
            Formula symbol = translator.names.integer(variable.name());
            variables.put(variable, symbol);
            return scope.given(translator.loops.contains(domain, symbol, scope))
                    .with(variable, new Symbolic.Scalar(symbol));
        }

        /** Sets are taken for bags, so their claims are proved of more cases than they need be. */
        @Override
        public Environment family(Domain.Family family) {
            if (!variable.type().isFlat()) {
                throw Translator.beyond(family.span());
            }
            Names names = translator.names;
            OptionalInt fixed = coordinates.fixedLength(variable);
            Formula length = fixed.isPresent() ? number(fixed.getAsInt()) : length(family.lengths());
            Formula element = names.integer("element");
            Formula admitted = translator.loops.contains(family.values(), element, scope);
            UnaryOperator<Formula> admits = value -> admitted.with(Map.of(element, value));
            Environment inner = scope.given(translator.loops.contains(family.lengths(), length, scope))
                    .given(atMost(ZERO, length));
            if (fixed.isPresent()) {
                List<Formula> items = Stream.generate(() -> names.integer(variable.name()))
                        .limit(fixed.getAsInt())
                        .toList();
                fixedLists.put(variable, items);
                Formula ascends = and(IntStream.range(1, family.isBag() ? items.size() : 0)
                        .mapToObj(i -> atMost(items.get(i - 1), items.get(i)))
                        .toList());
                if (family.lengths().isSingle() && family.lengths().low() instanceof Expr.Ref named) {
                    // The cases say that they are equal, and hints can use only the number.
                    inner = inner.with(named.variable(), new Symbolic.Scalar(length));
                }
                return inner.given(and(items.stream().map(admits).toList()))
                        .given(ascends)
                        .with(variable, new Symbolic.Items(items));
            }
            Definition list = Definition.list(names.fresh(variable.name()), length, family.isBag());
            lists.put(variable, list);
            Formula isBeyond = ListView.of(list)
                    .where(value -> not(admits.apply(value)))
                    .total(Total.Kind.ANY, names)
                    .formula();
            if (family.values() instanceof Domain.Range range && range.step().is(1)) {
                beyondRanges.add(isBeyond);
            }
            return inner.given(not(isBeyond)).with(variable, ListView.of(list));
        }

        /** A list whose length is an int of the claim shares that int's symbol, so that hints speak of both alike. */
        private Formula length(Domain.Range lengths) {
            Formula least = translator.scalar(lengths.low(), scope);
            return lengths.isSingle() && variables.containsValue(least)
                    ? least
                    : translator.names.integer("len-" + variable.name());
        }

        @Override
        public Environment product(Domain.Product product) {
            throw Translator.beyond(product.span());
        }

        @Override
        public Environment permutations(Domain.Permutations permutations) {
            throw Translator.beyond(permutations.span());
        }

        @Override
        public Environment graphs(Domain.Graphs graphs) {
            throw Translator.beyond(graphs.span());
        }
    }

    /**
     * A {@code require} that cannot be translated is left out, provided that it can have no error. The claim is then
     * proved for more inputs than it need be.
     */
    private void limit(Expr require) {
        int before = translator.checks.size();
        try {
            Formula limit = translator.scalar(require, scope);
            if (Total.areNested(limit)) {
                throw Translator.beyond(require.span());
            }
            scope = scope.given(limit);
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

    /** That the symbols make no case, and that finding this out meets no error and asks about no position. */
    public Formula isIdle() {
        return and(
                not(cases()),
                Check.all(checks()),
                not(or(asked().stream().map(Asked::path).toList())));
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

    List<Map<Variable, Symbolic>> positions() {
        return List.copyOf(questions.positions);
    }

    /** Whether a formula only says that some element of a list is outside the range of its limits. */
    boolean isBeyondRange(Formula formula) {
        return beyondRanges.contains(formula);
    }

    /** The symbol of each int that the claim ranges over. */
    public Map<Variable, Formula> variables() {
        return Collections.unmodifiableMap(variables);
    }

    /** The lists and texts of any length that the claim ranges over. */
    public Map<Variable, Definition> lists() {
        return Collections.unmodifiableMap(lists);
    }

    /** The symbols for the elements of each list whose length is fixed. */
    public Map<Variable, List<Formula>> fixedLists() {
        return Collections.unmodifiableMap(fixedLists);
    }

    /** The ints that make up a case, with only the length of each list of any length. */
    public List<Formula> symbols() {
        return Stream.of(
                        variables.values().stream(),
                        lists.values().stream().map(Definition::length),
                        fixedLists.values().stream().flatMap(List::stream))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }
}
