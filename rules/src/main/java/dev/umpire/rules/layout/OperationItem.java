package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An operator or a built-in function, with the ways back of those that have one. */
final class OperationItem extends ComputedItem {
    final Op op;

    OperationItem(CaseState state, Expr.Apply expr, Expr body, List<Variable> parameters, List<Item> arguments) {
        super(state, expr, body, parameters, arguments);
        op = expr.op();
    }

    @Override
    @Nullable
    Hole hole() {
        return switch (op) {
            case INDEX, PART -> element();
            case SLICE, REVERSED -> selection();
            case SORTED ->
                arguments.get(0).expr.isBag() && known(0) == null
                        ? arguments.get(0).hole()
                        : null;
            default -> null;
        };
    }

    @Override
    @Nullable
    Value compute() {
        Hole measured = op == Op.LENGTH ? arguments.get(0).hole() : null;
        if (measured == null) {
            return super.compute();
        }
        return measured.length() < 0 ? null : Value.of(measured.length());
    }

    @Override
    boolean addUnknowns(Set<Hole> unknowns) {
        return op == Op.LENGTH ? known() != null : super.addUnknowns(unknowns);
    }

    @Override
    void read(boolean endsLine) {
        if (op == Op.LIST || op == Op.TUPLE || (op == Op.CONCAT && expr.type().isList())) {
            for (int i = 0; i < arguments.size(); i++) {
                arguments.get(i).read(endsLine && i == arguments.size() - 1);
            }
        } else {
            super.read(endsLine);
        }
    }

    @Override
    boolean invert(Value value) {
        try {
            return switch (op) {
                case ADD, SUBTRACT, MULTIPLY -> solve(value.number()) || super.invert(value);
                case NEGATE -> give(0, Math.negateExact(value.number()));
                case DIGITS -> give(0, Long.parseLong(value.printed()));
                case LENGTH -> measure(value.number());
                default -> !GraphClues.note(this, value) && super.invert(value);
            };
        } catch (ArithmeticException | NumberFormatException e) {
            throw impossible(value);
        }
    }

    /** A vertex's neighbours may be listed in any order. */
    @Override
    Value comparable(Value value) {
        return op == Op.NEIGHBOURS || op == Op.SUCCESSORS || op == Op.CHILDREN
                ? Value.list(LongStream.of(value.shared()).sorted().toArray())
                : value;
    }

    /** The value of an argument, if it is known. */
    @Nullable
    Value known(int argument) {
        return arguments.get(argument).known();
    }

    private boolean solve(long result) {
        Value left = known(0);
        Value other = left != null ? left : known(1);
        int unknown = left != null ? 1 : 0;
        if (other == null || (op == Op.MULTIPLY && other.number() == 0)) {
            return false;
        }
        long given = other.number();
        if (op == Op.MULTIPLY) {
            if (result % given != 0) {
                throw impossible(Value.of(result));
            }
            return give(unknown, result / given);
        }
        if (op == Op.ADD) {
            return give(unknown, Math.subtractExact(result, given));
        }
        return give(unknown, unknown == 0 ? Math.addExact(result, given) : Math.subtractExact(given, result));
    }

    private boolean give(int argument, long value) {
        return arguments.get(argument).settles(Value.of(value));
    }

    private boolean measure(long length) {
        Hole measured = arguments.get(0).hole();
        if (measured != null) {
            measured.setLength(length);
        }
        return measured != null;
    }

    private @Nullable Hole element() {
        Hole whole = arguments.get(0).hole();
        Value index = whole == null ? null : known(1);
        if (whole == null || index == null || (index.number() < 0 && whole.length() < 0)) {
            return null;
        }
        return whole.part(index.number() < 0 ? index.number() + whole.length() : index.number());
    }

    /** A hole whose parts are those of the first argument that a slice or a reversal takes. */
    private @Nullable Hole selection() {
        Hole whole = arguments.get(0).hole();
        if (whole == null || whole.length() < 0 || whole.value() != null) {
            return null;
        }
        int length = whole.length();
        if (op == Op.REVERSED) {
            return new Hole(
                    any(),
                    LongStream.rangeClosed(1, length)
                            .mapToObj(i -> whole.part(length - i))
                            .toList());
        }
        Value from = known(1);
        Value to = known(2);
        return from == null || to == null
                ? null
                : new Hole(
                        any(),
                        LongStream.range(within(from, length), within(to, length))
                                .mapToObj(whole::part)
                                .toList());
    }

    private static long within(Value bound, int length) {
        return bound.number() < 0 ? Math.max(0, bound.number() + length) : Math.min(bound.number(), length);
    }
}
