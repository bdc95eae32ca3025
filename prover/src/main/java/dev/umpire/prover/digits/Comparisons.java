package dev.umpire.prover.digits;

import dev.umpire.prover.logic.OutOfReach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * The automata for {@code form == 0} and {@code form <= 0}.
 *
 * <p>The state is what the form's terms come to on the digits read so far. In Zeckendorf's numeration it also holds what
 * they would come to with every weight one place lower, since each weight is the sum of the two before it. Once the sum is
 * too far from zero for any digits to bring it back, only its sign is kept.
 */
final class Comparisons {
    /** A constant adds states in proportion to its size, so a larger one is read from a track of its own. */
    private static final long LARGEST_CONSTANT = 32;

    private static final long LARGEST_COEFFICIENT = 4096;
    private static final long ABOVE = Long.MAX_VALUE;
    private static final long BELOW = Long.MIN_VALUE;

    private final Numeration numeration;
    private final DfaAlgebra algebra;
    private final Map<List<Long>, Dfa> known = new HashMap<>();

    Comparisons(Numeration numeration, DfaAlgebra algebra) {
        this.numeration = numeration;
        this.algebra = algebra;
    }

    Dfa of(LinearForm form, boolean isEquation) {
        List<Long> key = new ArrayList<>(form.terms().values());
        key.addAll(List.of(form.constant(), isEquation ? 1L : 0L));
        Dfa dfa = known.get(key);
        if (dfa == null) {
            dfa = build(form, isEquation);
            known.put(key, dfa);
        }
        return dfa.over(tracksOf(form));
    }

    private static int[] tracksOf(LinearForm form) {
        return form.terms().keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    private Dfa build(LinearForm form, boolean isEquation) {
        long constant = form.constant();
        if (form.isConstant()) {
            return algebra.explore(
                    new int[0], 0, (state, letter) -> 0, state -> isEquation ? constant == 0 : constant <= 0);
        }
        if (constant == Long.MIN_VALUE
                || form.terms().values().stream()
                        .anyMatch(each -> each > LARGEST_COEFFICIENT || each < -LARGEST_COEFFICIENT)) {
            throw new OutOfReach("its coefficients are too large for automata");
        }
        if (Math.abs(constant) <= LARGEST_CONSTANT) {
            return algebra.wellFormed(running(form, isEquation));
        }
        int spare = form.terms().lastKey() + 1;
        int[] word = numeration.word(Math.abs(constant));
        // The state is how many of the constant's digits have been read, or -1 after a wrong one.
        Dfa spelt = algebra.explore(
                new int[] {spare},
                0,
                (read, digit) -> read == 0 && digit == 0
                        ? 0
                        : read >= 0 && read < word.length && digit == word[(int) read] ? read + 1 : -1,
                read -> read == word.length);
        LinearForm general = form.plus(-constant).plus(LinearForm.track(spare).times(Long.signum(constant)));
        return algebra.exists(spare, algebra.and(spelt, of(general, isEquation)));
    }

    private Dfa running(LinearForm form, boolean isEquation) {
        int base = numeration.base();
        long[] added = new long[Dfa.letters(base, form.terms().size())];
        for (int letter = 0; letter < added.length; letter++) {
            int rest = letter;
            for (long coefficient : form.terms().values()) {
                added[letter] += coefficient * (rest % base);
                rest /= base;
            }
        }
        long most = LongStream.of(added).map(Math::abs).max().orElseThrow();
        // With |sum| >= far and |lower| >= most, on one side of zero, both stay so whatever follows.
        long far = Math.max(numeration.isFibonacci() ? 2 * most : most / (base - 1) + 1, Math.abs(form.constant()) + 1);
        return algebra.explore(
                tracksOf(form),
                0,
                (state, letter) -> {
                    if (state == ABOVE || state == BELOW) {
                        return state;
                    }
                    long before = (int) state;
                    long sum = added[letter] + (numeration.isFibonacci() ? before + (state >> 32) : before * base);
                    long lower = numeration.isFibonacci() ? before + added[letter] : 0;
                    if (Math.abs(sum) >= far && (!numeration.isFibonacci() || Long.signum(sum) * lower >= most)) {
                        return sum > 0 ? ABOVE : BELOW;
                    }
                    return (lower << 32) | (sum & 0xFFFFFFFFL);
                },
                state -> {
                    long sum = state == ABOVE ? 1 : state == BELOW ? -1 : (int) state + form.constant();
                    return isEquation ? sum == 0 : sum <= 0;
                });
    }
}
