package dev.umpire.prover.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Works out a formula at a point, with 0 and 1 for the bools. It folds constants, and otherwise only guides the choice
 * of what to prove, since it tries a quantifier on small values alone.
 */
public final class Interpreter {
    /** How far from 0 it looks for the value that a quantifier asks for. */
    private static final int FARTHEST = 120;

    private static final int LONGEST_TOTAL = 10_000;

    private final List<Formula> symbols;
    private final long[] values;
    private final Map<Definition, long[]> lists;
    private final boolean isQuantified;

    private Interpreter(List<Formula> symbols, long[] values, Map<Definition, long[]> lists, boolean isQuantified) {
        this.lists = lists;
        this.symbols = symbols;
        this.values = values;
        this.isQuantified = isQuantified;
    }

    /** Empty if the value does not fit in 64 bits or cannot be computed. */
    public static OptionalLong value(Formula formula, List<Formula> symbols, long[] values) {
        return value(formula, symbols, values, Map.of());
    }

    /** The same, given the elements of some lists. */
    public static OptionalLong value(
            Formula formula, List<Formula> symbols, long[] values, Map<Definition, long[]> lists) {
        try {
            return OptionalLong.of(new Interpreter(symbols, values, lists, false).of(formula));
        } catch (ArithmeticException | OutOfReach e) {
            return OptionalLong.empty();
        }
    }

    /** Whether a bool can be computed, and is true. */
    public static boolean holds(Formula formula, List<Formula> symbols, long[] values) {
        return value(formula, symbols, values).orElse(0) == 1;
    }

    private long of(Formula f) {
        return switch (f.head()) {
            case NUMBER -> f.number().longValueExact();
            case TRUE -> 1;
            case FALSE -> 0;
            case SYMBOL -> lookUp(f);
            case ADD -> Math.addExact(of(f.arg(0)), of(f.arg(1)));
            case SUBTRACT -> Math.subtractExact(of(f.arg(0)), of(f.arg(1)));
            case MULTIPLY -> Math.multiplyExact(of(f.arg(0)), of(f.arg(1)));
            case DIV -> Math.floorDiv(of(f.arg(0)), of(f.arg(1)));
            case MOD -> Math.floorMod(of(f.arg(0)), of(f.arg(1)));
            case EQUAL -> of(f.arg(0)) == of(f.arg(1)) ? 1 : 0;
            case AT_MOST -> of(f.arg(0)) <= of(f.arg(1)) ? 1 : 0;
            case LESS -> of(f.arg(0)) < of(f.arg(1)) ? 1 : 0;
            case NOT -> 1 - of(f.arg(0));
            case AND -> some(f.args(), 0) ? 0 : 1;
            case OR -> some(f.args(), 1) ? 1 : 0;
            case ITE -> of(f.arg(of(f.arg(0)) == 1 ? 1 : 2));
            case CALL -> call(f);
            case EXISTS -> exists(f) ? 1 : 0;
            case TOTAL -> total(f);
        };
    }

    private long lookUp(Formula symbol) {
        int index = symbols.lastIndexOf(symbol);
        if (index < 0) {
            throw new OutOfReach("a symbol has no value");
        }
        return values[index];
    }

    private boolean some(List<Formula> args, long wanted) {
        for (int i = 0; i < args.size(); i++) {
            if (of(args.get(i)) == wanted) {
                return true;
            }
        }
        return false;
    }

    private long call(Formula f) {
        long[] args = new long[f.args().size()];
        for (int i = 0; i < args.length; i++) {
            args[i] = of(f.arg(i));
        }
        Definition called = f.called();
        if (called.body().isPresent()) {
            return new Interpreter(called.parameters(), args, lists, isQuantified)
                    .of(called.body().get());
        }
        long[] list = called.isList() ? lists.get(called) : null;
        if (list != null) {
            return args[0] >= 0 && args[0] < list.length ? list[(int) args[0]] : 0;
        }
        return called.meaning()
                .orElseThrow(() -> new OutOfReach("a function has no meaning"))
                .applyAsLong(args);
    }

    private boolean exists(Formula f) {
        if (isQuantified) {
            throw new OutOfReach("quantifiers are nested");
        }
        List<Formula> wider = new ArrayList<>(symbols);
        wider.add(f.arg(0));
        long[] tried = Arrays.copyOf(values, wider.size());
        var inner = new Interpreter(wider, tried, lists, true);
        for (long value = -2; value <= FARTHEST; value++) {
            tried[symbols.size()] = value;
            if (inner.of(f.arg(1)) == 1) {
                return true;
            }
        }
        if (Arrays.stream(values).anyMatch(value -> value > FARTHEST)) {
            throw new OutOfReach("the quantifier's range is too wide");
        }
        return false;
    }

    private long total(Formula f) {
        Total total = Total.of(f);
        long low = of(total.low());
        long high = of(total.high());
        if (Math.subtractExact(high, low) > LONGEST_TOTAL) {
            throw new OutOfReach("the total's range is too wide");
        }
        List<Formula> wider = new ArrayList<>(symbols);
        wider.add(total.index());
        long[] tried = Arrays.copyOf(values, wider.size());
        var inner = new Interpreter(wider, tried, lists, isQuantified);
        long result = 0;
        long greatest = 0;
        boolean isFirst = true;
        for (long index = low; index <= high; index++) {
            tried[symbols.size()] = index;
            if (inner.of(total.guard()) == 1) {
                long value = inner.of(total.value());
                result = switch (total.kind()) {
                    case SUM -> Math.addExact(result, value);
                    case XOR -> result ^ value;
                    case MIN -> isFirst ? value : Math.min(result, value);
                    case MAX -> isFirst ? value : Math.max(result, value);
                    case ANY -> 1;
                    case BEST -> isFirst || value > greatest ? index : result;
                };
                greatest = isFirst ? value : Math.max(greatest, value);
                isFirst = false;
            }
        }
        return result;
    }
}
