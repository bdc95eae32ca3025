package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The remembered results of defs. A call is a row with the def's number and its arguments. */
public final class Memo {
    /** Everything is forgotten when the arguments, results and overheads reach this many words. */
    private static final long MOST_WORDS = Math.min(1 << 24, Budget.defaultBytes() / 64);

    /** A longer argument is numbered, so that a recursion over a large tree does not copy the tree at each call. */
    private static final int LONGEST_COPIED = 64;

    private final Budget budget;
    private final Map<LongBuffer, Value> results = new HashMap<>();
    private final IdentityHashMap<Object, Long> byObject = new IdentityHashMap<>();
    private final Map<Value, Long> byValue = new HashMap<>();
    private long words;

    /** Never used twice, since a call that is under way may still hold a number that has been forgotten. */
    private long lastNumber;

    Memo(Budget budget) {
        this.budget = budget;
    }

    public void argument(Row call, long[] sequence) {
        if (sequence.length > LONGEST_COPIED) {
            call.add(number(sequence, Value.sharing(Type.LIST, sequence)));
        } else {
            call.add(sequence.length);
            call.addAll(sequence);
        }
    }

    public void argument(Row call, Value nested) {
        if (nested.weight() > LONGEST_COPIED) {
            call.add(number(nested, nested));
        } else {
            call.add(0);
            call.addPacked(nested);
        }
    }

    /** Negative, and so unlike the first number of an argument that is copied. */
    private long number(Object argument, Value value) {
        Long known = byObject.get(argument);
        if (known == null) {
            budget.spend(20 + value.weight() / 2);
            // One argument, however large, leaves room for the results of the calls that share it.
            count(Math.min(value.weight(), MOST_WORDS / 8));
            known = byValue.computeIfAbsent(value, key -> --lastNumber);
            byObject.put(argument, known);
        }
        return known;
    }

    public @Nullable Value recall(Row call) {
        budget.spend(40L + call.size());
        return results.get(LongBuffer.wrap(call.items(), 0, call.size()));
    }

    public void remember(Row call, Value result) {
        count(22L + call.items().length + result.weight());
        results.put(LongBuffer.wrap(call.items(), 0, call.size()), result);
    }

    private void count(long more) {
        words += more;
        if (words > MOST_WORDS) {
            results.clear();
            byObject.clear();
            byValue.clear();
            words = more;
        }
    }
}
