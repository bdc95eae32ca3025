package dev.umpire.rules.play;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.compile.Evaluator;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How far search goes: the caps of a file and of a command line, evaluated. */
public final class Caps {
    /** Stands for the absence of a cap. */
    public static final long UNCAPPED = Long.MAX_VALUE;

    public static final Caps NONE = new Caps(Map.of(), Map.of(), Map.of());

    private final Map<String, Long> sizes;
    private final Map<String, Long> lengths;

    private final Map<String, Value> fixed;

    private Caps(Map<String, Long> sizes, Map<String, Long> lengths, Map<String, Value> fixed) {
        this.sizes = sizes;
        this.lengths = lengths;
        this.fixed = fixed;
    }

    /** These caps, except that each of these inputs takes only the value given, however large it is. */
    public Caps fixing(Map<String, Value> inputs) {
        var result = new Caps(new HashMap<>(sizes), new HashMap<>(lengths), inputs);
        result.sizes.keySet().removeAll(inputs.keySet());
        result.lengths.keySet().removeAll(inputs.keySet());
        return result;
    }

    Optional<Value> fixed(Variable variable) {
        return Optional.ofNullable(fixed.get(variable.name()));
    }

    /** These caps, with those that the list names replaced. Throws {@link InvalidGame} for one that has no fit value. */
    public Caps with(List<Cap> caps, Evaluator evaluator) {
        var result = new Caps(new HashMap<>(sizes), new HashMap<>(lengths), fixed);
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

    /** The cap on the absolute value of each int in a variable, and on the place of each letter. */
    public long size(Variable variable) {
        return sizes.getOrDefault(variable.name(), UNCAPPED);
    }

    /** The cap on each length in a variable. */
    public long length(Variable variable) {
        return variable.type().width() == ValueType.VARIES ? lengths.getOrDefault(variable.name(), UNCAPPED) : UNCAPPED;
    }

    /** Whether every input is capped. */
    public boolean bindInputs(Rules rules, Evaluator evaluator) {
        return rules.inputs().stream().allMatch(input -> bind(input.variable(), input.limits(), evaluator));
    }

    /** Whether all of a claim's cases are to be tried, however long that takes. */
    public boolean bind(FileClaim claim, Rules rules, Evaluator evaluator) {
        if (claim.overInputs()) {
            return bindInputs(rules, evaluator);
        }
        for (Clause clause : claim.clauses()) {
            if (clause instanceof Clause.For loop) {
                return bind(loop, evaluator);
            }
        }
        return true;
    }

    /** Where a loop has a name for each factor of its domain, each name is judged with its own factor. */
    private boolean bind(Clause.For loop, Evaluator evaluator) {
        if (loop.domain() instanceof Domain.Product product
                && product.factors().size() == loop.names().size()) {
            return IntStream.range(0, loop.names().size())
                    .allMatch(i -> bind(loop.names().get(i), product.factors().get(i), evaluator));
        }
        return bind(loop.variable(), loop.domain(), evaluator);
    }

    /** Whether a variable is capped, given that all before it are. */
    private boolean bind(Variable variable, Domain domain, Evaluator evaluator) {
        return fixed(variable).isPresent()
                || domain.accept(new Narrowness(size(variable) != UNCAPPED, length(variable) != UNCAPPED, evaluator));
    }

    /** The caps on these variables in words, such as "n <= 10" and "len(a) <= 4". */
    public List<String> describe(List<Variable> variables, Set<Variable> signed) {
        List<String> words = new ArrayList<>();
        for (Variable variable : variables) {
            String name = variable.name();
            ValueType type = variable.type();
            fixed(variable).ifPresent(value -> words.add(Words.values(Map.of(name, value))));
            if (length(variable) != UNCAPPED) {
                boolean hasInner = type.parts().stream().anyMatch(part -> part.width() == ValueType.VARIES);
                words.add((hasInner ? "each length in " + name : "len(" + name + ")") + " <= " + length(variable));
            }
            long size = size(variable);
            if (size != UNCAPPED && holds(type, ValueType.TEXT)) {
                words.add(name + " in the first " + (size == 0 ? "letter" : size + 1 + " letters"));
            }
            if (size != UNCAPPED && (holds(type, ValueType.INT) || !holds(type, ValueType.TEXT))) {
                String each = type.isScalar() ? name : type == ValueType.LIST ? name + "[i]" : "each int in " + name;
                words.add((signed.contains(variable) ? "abs(" + each + ")" : each) + " <= " + size);
            }
        }
        return words;
    }

    private static boolean holds(ValueType type, ValueType inner) {
        return type == inner || type.parts().stream().anyMatch(part -> holds(part, inner));
    }
}
