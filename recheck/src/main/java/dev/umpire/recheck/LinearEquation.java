package dev.umpire.recheck;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The tuples for which a constant plus multiples of their numbers is zero. The automaton is built from its end: a state is
 * what the digits before it must come to, and in Zeckendorf's numeration also what they must come to one place lower.
 */
final class LinearEquation {
    private static final BigDecimal INVERSE_OF_PHI = BigDecimal.valueOf(5)
            .sqrt(MathContext.DECIMAL128)
            .subtract(BigDecimal.ONE)
            .divide(BigDecimal.valueOf(2));

    private record Need(long sum, long lower) {}

    private final NumberSet all;
    private final long[] added;
    private final long most;
    private final Map<Need, State> states = new HashMap<>();
    private final Deque<Need> waiting = new ArrayDeque<>();

    private LinearEquation(NumberSet all, List<Long> coefficients) {
        this.all = all;
        added = IntStream.range(0, all.letters(coefficients.size()))
                .mapToLong(letter -> IntStream.range(0, coefficients.size())
                        .mapToLong(i -> coefficients.get(i) * all.digit(letter, i))
                        .sum())
                .toArray();
        most = LongStream.of(added).map(Math::abs).max().orElse(0) + 2;
    }

    /** The numeration is that of {@code like}. */
    static NumberSet of(NumberSet like, long constant, SortedMap<Integer, Long> terms) {
        NumberSet all = like.everything(List.copyOf(terms.keySet()));
        return all.meet(new LinearEquation(all, List.copyOf(terms.values())).summingTo(Math.negateExact(constant)));
    }

    private Automaton summingTo(long sum) {
        (all.isZeckendorf() ? LongStream.rangeClosed(-most, most).map(gap -> oneLower(sum) + gap) : LongStream.of(0))
                .forEach(lower -> stateOf(new Need(sum, lower)).setAccept(true));
        while (!waiting.isEmpty()) {
            Need need = waiting.remove();
            for (int letter = 0; letter < added.length; letter++) {
                var step = new Transition((char) letter, stateOf(need));
                before(need, added[letter])
                        .ifPresent(earlier -> stateOf(earlier).addTransition(step));
            }
        }
        return NumberSet.from(stateOf(new Need(0, 0)));
    }

    private Optional<Need> before(Need need, long digits) {
        if (!all.isZeckendorf()) {
            long rest = Math.subtractExact(need.sum(), digits);
            return rest % all.base() == 0 ? Optional.of(new Need(rest / all.base(), 0)) : Optional.empty();
        }
        // Each weight differs from the next one over phi by a power of 1 / phi, and those powers add up to 1.
        return Optional.of(new Need(need.lower() - digits, need.sum() - need.lower()))
                .filter(earlier -> Math.abs(earlier.lower() - oneLower(earlier.sum())) <= most);
    }

    private static long oneLower(long sum) {
        return INVERSE_OF_PHI.multiply(BigDecimal.valueOf(sum)).longValue();
    }

    private State stateOf(Need need) {
        return states.computeIfAbsent(need, key -> {
            waiting.add(need);
            return new State();
        });
    }
}
