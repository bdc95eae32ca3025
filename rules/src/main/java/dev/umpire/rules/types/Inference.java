package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the types that a file does not write: the results of defs, and the elements of empty lists. The file is first
 * checked in drafts, where a type may be unknown, each demand for a type teaches something, and no error counts. The
 * real check then uses what was learnt, and takes whatever is still unknown to be an int.
 */
final class Inference {
    /** A draft is repeated while it learns something. Only a chain of defs or states that hang on each other needs many. */
    private static final int MOST_DRAFTS = 64;

    /** Resolving a type stops after this many parts, which is past the limits on any type that a file may have. */
    private static final int MOST_PARTS = ValueType.WIDEST * (ValueType.DEEPEST + 2);

    private final Map<ValueType, ValueType> solved = new HashMap<>();
    private final Map<Span, ValueType> elementsOfEmpty = new LinkedHashMap<>();
    private final Map<String, ValueType> results = new LinkedHashMap<>();
    private boolean drafting;
    private int unknowns;
    private int partsLeft;

    /** Runs a check as a draft until it has taught all that it can. */
    void learnFrom(Runnable check) {
        drafting = true;
        List<ValueType> before = knowledge();
        for (int draft = 0; draft < MOST_DRAFTS; draft++) {

            try {
                check.run();
            } catch (InvalidGame e) {
                break; // The real check will report it.
            }
            List<ValueType> after = knowledge();
            if (after.equals(before)) {
                break;
            }
            before = after;
        }
        drafting = false;
    }

    private List<ValueType> knowledge() {
        return Stream.concat(elementsOfEmpty.values().stream(), results.values().stream())
                .map(type -> resolve(type, unknown -> ValueType.unknown(0)))
                .toList();
    }

    boolean isDraft() {
        return drafting;
    }

    ValueType unknown() {
        return ValueType.unknown(++unknowns);
    }

    /** In a draft, what stands for an expression that could not be checked, or whose type is now known better. */
    static Expr standIn(ValueType type, Span span) {
        return new Expr.Apply(Op.FAIL, List.of(), type, span);
    }

    /** The type of the {@code []} that is written here. */
    ValueType ofEmptyList(Span span) {
        return ValueType.listOf(resolve(elementsOfEmpty.computeIfAbsent(span, key -> unknown())));
    }

    /** A def's result, once its body has shown something of it. Its callers' demands alone never decide it. */
    Optional<ValueType> resultOf(String def) {
        return Optional.ofNullable(results.get(def)).map(this::resolve);
    }

    void noteResult(String def, ValueType body) {
        if (resolve(body).kind() != ValueType.Kind.UNKNOWN) {
            unify(results.computeIfAbsent(def, key -> body), body);
        }
    }

    /** Whether two types are the same, or can still be made so. */
    boolean fits(ValueType one, ValueType other) {
        return match(one, other, false);
    }

    /** As {@link #fits}, and makes them so. */
    boolean unify(ValueType one, ValueType other) {
        return match(one, other, true);
    }

    private boolean match(ValueType one, ValueType other, boolean keep) {
        if (one == other || !drafting) {
            return one == other;
        }
        List<ValueType> learnt = new ArrayList<>();
        boolean matches = match(one, other, learnt);
        if (!matches || !keep) {
            learnt.forEach(solved::remove);
        }
        return matches;
    }

    private boolean match(ValueType one, ValueType other, List<ValueType> learnt) {
        ValueType a = resolve(one);
        ValueType b = resolve(other);
        if (a == b) {
            return true;
        }
        if (a.kind() == ValueType.Kind.UNKNOWN || b.kind() == ValueType.Kind.UNKNOWN) {
            ValueType unknown = a.kind() == ValueType.Kind.UNKNOWN ? a : b;
            ValueType value = unknown == a ? b : a;
            if (holds(value, unknown) || !value.isWithinLimits()) {
                return false;
            }
            solved.put(unknown, value);
            return learnt.add(unknown);
        }
        return a.kind() == b.kind()
                && a.parts().size() == b.parts().size()
                && IntStream.range(0, a.parts().size())
                        .allMatch(i -> match(a.parts().get(i), b.parts().get(i), learnt));
    }

    private static boolean holds(ValueType type, ValueType unknown) {
        return type == unknown || type.parts().stream().anyMatch(part -> holds(part, unknown));
    }

    /** A type with all that has been learnt put in. Outside a draft it has no unknown. */
    ValueType resolve(ValueType type) {
        return type.isScalar() ? type : resolve(type, unknown -> drafting ? unknown : ValueType.INT);
    }

    private ValueType resolve(ValueType type, UnaryOperator<ValueType> unsolved) {
        partsLeft = MOST_PARTS;
        return substitute(type, unsolved);
    }

    private ValueType substitute(ValueType written, UnaryOperator<ValueType> unsolved) {
        ValueType type = written;
        for (ValueType next = solved.get(type); next != null; next = solved.get(type)) {
            type = next;
        }
        if (--partsLeft < 0) {
            return ValueType.INT;
        }
        return switch (type.kind()) {
            case UNKNOWN -> unsolved.apply(type);
            case LIST -> ValueType.listOf(substitute(type.element(), unsolved));
            case TUPLE ->
                ValueType.tupleOf(type.parts().stream()
                        .map(part -> substitute(part, unsolved))
                        .toList());
            case INT, BOOL, PLAYER, TEXT -> type;
        };
    }
}
