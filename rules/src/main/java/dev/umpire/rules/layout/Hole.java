package dev.umpire.rules.layout;

import static java.util.Objects.requireNonNull;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is being read. Its length and its parts may become known one at a time, and in any order. */
final class Hole {
    /** Empty elements take up no text, so a length may exceed that of the input, but by no more than this. */
    private static final int SLACK = 1 << 20;

    private static final Hole[] NO_PARTS = {};

    final Extent extent;
    private @Nullable Value value;
    private @Nullable Value sorted;
    private int length = -1;
    private @Nullable Hole[] parts = NO_PARTS;

    /** The parts before this one are known. */
    private int knownParts;

    /** The line on which the first of it was read, or 0. */
    private int line;

    private boolean keepsParts;

    Hole(Extent extent) {
        this.extent = extent;
    }

    Hole(Extent extent, Value value) {
        this.extent = extent;
        this.value = value;
    }

    /** A list of parts of other holes. */
    Hole(Extent extent, List<Hole> shared) {
        this.extent = extent;
        parts = shared.toArray(NO_PARTS);
        length = parts.length;
    }

    /** The value as it was written; null until all of it is known. */
    @Nullable
    Value value() {
        if (value == null && !extent.type.isScalar() && length() >= 0) {
            while (knownParts < length && knownParts < parts.length && isKnown(parts[knownParts])) {
                knownParts++;
            }
            if (knownParts == length) {
                line = line();
                value = assembled();
                parts = keepsParts ? parts : NO_PARTS;
            }
        }
        return value;
    }

    /** The value as the rules see it, with its bags sorted; null until it and its limits are known. */
    @Nullable
    Value sorted() {
        Value written = value();
        if (written == null || extent.type.isScalar() || extent.domain().isEmpty()) {
            return written;
        }
        if (sorted == null) {
            ValueSet allowed = extent.values();
            sorted = allowed == null ? null : allowed.normalised(written);
        }
        return sorted;
    }

    /** Has each part keep its own line even after the whole is known. */
    void keepParts() {
        keepsParts = true;
    }

    boolean keepsParts() {
        return keepsParts;
    }

    int line() {
        Hole first = parts.length > 0 ? parts[0] : null;
        return line > 0 ? line : first != null ? first.line() : extent.state.tokens.line();
    }

    /** The number of elements or parts, or -1 if that is not known yet. */
    int length() {
        if (value != null) {
            return value.length();
        }
        if (length < 0) {
            long fixed = extent.fixedLength();
            length = fixed < 0 ? -1 : possible(fixed);
        }
        return length;
    }

    void setLength(long given) {
        if (value != null || length >= 0) {
            if (given != length()) {
                throw error("the length of " + extent.name + " is " + given + ", not " + length());
            }
            return;
        }
        if (given < 0) {
            throw error("the length of " + extent.name + " cannot be " + given);
        }
        extent.takeLength(given);
        length = possible(given);
        for (int i = length; i < parts.length; i++) {
            if (parts[i] != null) {
                throw noElement(i);
            }
        }
    }

    Hole part(long index) {
        if (index < 0 || (length() >= 0 && index >= length())) {
            throw noElement(index);
        }
        int at = length() >= 0 ? (int) index : possible(index);
        Hole part = at < parts.length ? parts[at] : null;
        if (part != null) {
            return part;
        }
        if (value != null) {
            return new Hole(extent.part(at), value.at(at));
        }
        if (at >= parts.length) {
            parts = Arrays.copyOf(parts, length >= 0 ? length : 2 * at + 1);
        }
        part = new Hole(extent.part(at));
        parts[at] = part;
        return part;
    }

    /** Whether neither it nor any part of it has been touched. */
    boolean isBlank() {
        return value == null && parts.length == 0;
    }

    /** Records a value, which must agree with what is known. An int or a text must also be within its limits. */
    void set(Value given, int where) {
        if (value != null) {
            if (!value.equals(given)) {
                throw error(extent.name + " should be " + EvaluationError.brief(value) + ", not "
                        + EvaluationError.brief(given));
            }
            return;
        }
        if (!extent.type.isScalar()) {
            setLength(given.length());
            for (int i = 0; i < parts.length; i++) {
                Hole part = parts[i];
                if (part != null) {
                    part.set(given.at(i), where);
                }
            }
        }
        if (given.type() != Type.LIST) {
            extent.check(given, where);
        }
        value = given;
        line = where;
    }

    /** What some work gives while this hole, which is blank, has a value for the time being. */
    @Nullable
    Value supposing(Value supposed, Supplier<@Nullable Value> work) {
        value = supposed;
        try {
            return work.get();
        } finally {
            value = null;
            sorted = null;
        }
    }

    private Value assembled() {
        Value[] all = new Value[length];
        for (int i = 0; i < length; i++) {
            all[i] = requireNonNull(requireNonNull(parts[i]).value);
        }
        if (extent.type != ValueType.TEXT) {
            return Value.sharing(extent.type.isTuple(), all);
        }
        return Value.sharing(
                Type.TEXT,
                Arrays.stream(all)
                        .flatMapToLong(letter -> Arrays.stream(letter.shared()))
                        .toArray());
    }

    /** Refuses a count that the input is too short for, before any room is made for it. */
    private int possible(long count) {
        if (count > (long) extent.state.tokens.size() + SLACK) {
            throw error("the input is too short for " + count + " elements of " + extent.name);
        }
        return (int) count;
    }

    private static boolean isKnown(@Nullable Hole part) {
        return part != null && part.value() != null;
    }

    private MalformedInputException noElement(long index) {
        return error(extent.name + " has no element at index " + index);
    }

    private MalformedInputException error(String cause) {
        return extent.state.tokens.error(cause);
    }
}
