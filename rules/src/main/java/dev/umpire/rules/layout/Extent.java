package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.MemberCursor;
import dev.umpire.rules.family.TextValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The limits of an input or of one of its parts, as far as what has been read of the case settles them. */
final class Extent {
    /** No more values than this are tried in an item that has no other way back. */
    private static final int MOST_CANDIDATES = 1024;

    /** A domain, with an item for each of its expressions and the words that a message shows for it. */
    record Bounds(Domain domain, List<Item> parts, String words) {}

    /** The least and the greatest length, which are one item if the length is fixed. */
    record Lengths(Item least, Optional<Item> most, String words) {}

    final CaseState state;
    final ValueType type;

    /** What a message calls the value, such as "`n`" or "an element of `a`". */
    final String name;

    private final @Nullable Bounds bounds;
    private final @Nullable Lengths lengths;
    private final List<Extent> inner;
    private final boolean isConstant;

    private @Nullable ValueSet values;
    private @Nullable List<Value> candidates;
    private long valuesCase;

    /** The inner extents are those of a tuple's parts, or the one of a sequence's elements; a letter has none. */
    Extent(
            CaseState state,
            ValueType type,
            String name,
            @Nullable Bounds bounds,
            @Nullable Lengths lengths,
            List<Extent> inner) {
        this.state = state;
        this.type = type;
        this.name = name;
        this.bounds = bounds;
        this.lengths = lengths;
        this.inner = inner;
        isConstant =
                bounds != null && Uses.free(List.of(), bounds.domain().parts()).isEmpty();
    }

    /** Any value of the type. */
    static Extent any(CaseState state, ValueType type, String name) {
        return new Extent(state, type, name, null, null, anyParts(state, type, name));
    }

    static List<Extent> anyParts(CaseState state, ValueType type, String name) {
        return type.parts().stream().map(part -> any(state, part, name)).toList();
    }

    Extent part(int index) {
        return inner.isEmpty() ? any(state, type, name) : inner.get(type.isTuple() ? index : 0);
    }

    Optional<Domain> domain() {
        return Optional.ofNullable(bounds).map(Bounds::domain);
    }

    /** The values allowed; null if there are no limits, or if they depend on something that is still to be read. */
    @Nullable
    ValueSet values() {
        if (bounds != null && (values == null || (!isConstant && valuesCase != state.number()))) {
            List<Value> parts = Item.operands(bounds.parts());
            values = parts == null ? null : ValueSet.of(bounds.domain(), parts, state.arena.budget());
            valuesCase = state.number();
            candidates = null;
        }
        return values;
    }

    /** Throws if the value is known to be outside the limits. Bags must be sorted. */
    void check(Value value, int line) {
        ValueSet allowed = values();
        Optional<String> flaw = allowed == null ? Optional.empty() : allowed.flaw(value);
        if (bounds != null && flaw.isPresent()) {
            throw state.tokens.error(line, CaseLimits.outside(name, value, bounds.words(), flaw.get()));
        }
    }

    /** All the values allowed, if they are a few ints or listed values; otherwise none. */
    List<Value> candidates() {
        ValueSet allowed = values();
        if (allowed == null || lengths != null || type.isTuple()) {
            return List.of();
        }
        if (candidates == null) {
            List<Value> found = new ArrayList<>();
            MemberCursor members = allowed.inOrder(state.arena.budget());
            while (found.size() <= MOST_CANDIDATES && members.next()) {
                found.add(members.value());
            }
            candidates = found.size() > MOST_CANDIDATES ? List.of() : found;
        }
        return candidates;
    }

    /** The only length that is allowed, or -1. */
    long fixedLength() {
        if (type.isTuple()) {
            return type.parts().size();
        }
        Value least = lengths == null ? null : lengths.least().known();
        return lengths != null
                        && least != null
                        && least.equals(lengths.most().map(Item::known).orElse(null))
                ? Math.max(0, least.number())
                : -1;
    }

    boolean mayBeEmpty() {
        Value least = lengths == null ? null : lengths.least().known();
        return least == null ? lengths == null && type.isList() : least.number() <= 0;
    }

    boolean mayHoldSpaces() {
        return values() instanceof TextValues texts && texts.placeOf(' ') >= 0;
    }

    /** Holds a length against the limits. If they fix it in terms of an input that is not known yet, that one learns. */
    void takeLength(long length) {
        if (lengths == null) {
            return;
        }
        Value least = lengths.least().known();
        Value most = lengths.most().map(Item::known).orElse(null);
        if ((least != null && length < least.number()) || (most != null && length > most.number())) {
            String wanted = least != null && least.equals(most) ? least.toString() : "in " + lengths.words();
            throw state.tokens.error("the length of " + name + " is " + length + ", not " + wanted);
        }
        if (least == null && lengths.most().equals(Optional.of(lengths.least()))) {
            lengths.least().take(Value.of(length));
        }
    }
}
