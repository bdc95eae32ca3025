package dev.umpire.rules.play;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.ListedValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Applies caps to domains, and remembers whether they left anything out. */
public final class Clipping {
    private final Caps caps;
    private final Set<Variable> clipped = new HashSet<>();
    private final Set<Variable> signed = new HashSet<>();

    public Clipping(Caps caps) {
        this.caps = caps;
    }

    /** Whether every domain met so far was within the caps. */
    public boolean leftNothingOut() {
        return clipped.isEmpty();
    }

    /** In words, the caps on those of these variables that lost values. */
    public List<String> describe(List<Variable> variables) {
        return caps.describe(variables.stream().filter(clipped::contains).toList(), signed);
    }

    /** One with the same caps that has met no domain yet. */
    Clipping blank() {
        return new Clipping(caps);
    }

    /** Notes all that another has. */
    void include(Clipping other) {
        clipped.addAll(other.clipped);
        signed.addAll(other.signed);
    }

    ValueSet clip(Variable variable, ValueSet set) {
        Optional<Value> fixed = caps.fixed(variable);
        if (fixed.isPresent()) {
            clipped.add(variable);
            return new ListedValues(
                    fixed.map(set::normalised).filter(set::contains).stream().toList());
        }
        long largest = caps.size(variable);
        long longest = caps.length(variable);
        boolean exceeds = set.exceeds(largest, longest);
        note(variable, exceeds, set.hasNegatives());
        return exceeds ? set.capped(largest, longest) : set;
    }

    /** Whether an int, or a letter's place, is within the cap. */
    boolean allows(Variable variable, long value) {
        boolean beyond = IntSet.magnitude(value) > caps.size(variable);
        note(variable, beyond, value < 0);
        return !beyond;
    }

    /** Whether an element of a list, or a part of one, is within the caps. The list settles the places of letters. */
    boolean allows(Variable variable, Value value, Value list) {
        if (variable.type() == ValueType.INT) {
            return allows(variable, value.number());
        }
        if (caps.size(variable) == Caps.UNCAPPED && caps.length(variable) == Caps.UNCAPPED) {
            return true;
        }
        ListedValues listed = list.derived(ListedValues.class, whole -> new ListedValues(whole.elements()));
        boolean beyond = listed.exceeds(value, caps.size(variable), caps.length(variable));
        note(variable, beyond, beyond && listed.hasNegatives());
        return !beyond;
    }

    private void note(Variable variable, boolean lostValues, boolean hasNegatives) {
        if (lostValues) {
            clipped.add(variable);
        }
        if (hasNegatives) {
            signed.add(variable);
        }
    }
}
