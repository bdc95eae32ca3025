package dev.umpire.rules.play;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Claim;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How far search goes: the caps of a file and of a command line, evaluated. */
public final class Caps {
    /** Stands for the absence of a cap. */
    public static final long UNCAPPED = Long.MAX_VALUE;

    public static final Caps NONE = new Caps(Map.of(), Map.of());

    /** A limit that depends on capped inputs counts as a cap, unless its other end is a constant beyond this. */
    private static final long NEAR = 1_000_000;

    private final Map<String, Long> sizes;
    private final Map<String, Long> lengths;

    private Caps(Map<String, Long> sizes, Map<String, Long> lengths) {
        this.sizes = sizes;
        this.lengths = lengths;
    }

    /** These caps, with those that the list names replaced. Throws {@link InvalidGame} for one that has no fit value. */
    public Caps with(List<Cap> caps, Evaluator evaluator) {
        var result = new Caps(new HashMap<>(sizes), new HashMap<>(lengths));
        for (Cap cap : caps) {
            long value = evaluator.setting(cap.value()).number();
            if (value < 0) {
                throw cap.value()
                        .span()
                        .error(
                                "a cap may not be negative, and this one is " + value,
                                "it bounds an absolute value or a length");
            }
            (cap.ofLength() ? result.lengths : result.sizes).put(cap.name(), value);
        }
        return result;
    }

    /** The cap on an int's absolute value, or on a sequence's elements. */
    public long size(Variable variable) {
        return sizes.getOrDefault(variable.name(), UNCAPPED);
    }

    public long length(Variable variable) {
        return variable.type().isSequence() ? lengths.getOrDefault(variable.name(), UNCAPPED) : UNCAPPED;
    }

    /** Whether every input is capped. */
    public boolean bindInputs(Rules rules, Evaluator evaluator) {
        return rules.inputs().stream().allMatch(input -> bind(input.variable(), input.limits(), evaluator));
    }

    /** Whether all of a claim's cases are to be tried, however long that takes. */
    public boolean bind(Claim claim, Rules rules, Evaluator evaluator) {
        if (claim.overInputs()) {
            return bindInputs(rules, evaluator);
        }
        for (Clause clause : claim.clauses()) {
            if (clause instanceof Clause.For loop) {
                return bind(loop.variable(), loop.domain(), evaluator);
            }
        }
        return true;
    }

    /** Whether a variable is capped, given that all before it are. */
    private boolean bind(Variable variable, Domain domain, Evaluator evaluator) {
        if (domain instanceof Domain.Family family) {
            boolean fixed =
                    family.lengths().high().orElse(null) == family.lengths().low();
            return (size(variable) != UNCAPPED || isNarrow(family.values(), evaluator))
                    && (length(variable) != UNCAPPED || fixed || isNarrow(family.lengths(), evaluator));
        }
        return size(variable) != UNCAPPED || isNarrow(domain, evaluator);
    }

    private static boolean isNarrow(Domain domain, Evaluator evaluator) {
        if (!(domain instanceof Domain.Range range)) {
            return true;
        }
        if (range.high().isEmpty()) {
            return false;
        }
        boolean depends = false;
        for (Expr end : List.of(range.low(), range.high().get())) {
            if (!Uses.free(end).isEmpty() || Uses.asks(end)) {
                depends = true;
            } else if (IntSet.magnitude(evaluator.constant(end).number()) > NEAR) {
                return false;
            }
        }
        return depends;
    }

    /** The caps on these variables in words, such as "n <= 10" and "len(a) <= 4". */
    public List<String> describe(List<Variable> variables, Set<Variable> signed) {
        List<String> words = new ArrayList<>();
        for (Variable variable : variables) {
            String name = variable.name();
            if (length(variable) != UNCAPPED) {
                words.add("len(" + name + ") <= " + length(variable));
            }
            if (size(variable) != UNCAPPED && variable.type() == ValueType.TEXT) {
                words.add(name + " in the first " + (size(variable) == 0 ? "letter" : size(variable) + 1 + " letters"));
            } else if (size(variable) != UNCAPPED) {
                String each = variable.type() == ValueType.LIST ? name + "[i]" : name;
                words.add((signed.contains(variable) ? "abs(" + each + ")" : each) + " <= " + size(variable));
            }
        }
        return words;
    }
}
