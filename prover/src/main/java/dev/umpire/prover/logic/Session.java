package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.number;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of questions to Z3 that share one allowance. The allowance is Z3's own count of resources, not time, so the
 * same questions get the same answers on any machine. Z3 is loaded at the first question. A session belongs to one
 * thread, and any number may be open at once.
 */
public final class Session implements AutoCloseable {
    /** What one attempt at a proof may spend: about a second and a half of hard questions. */
    public static final long ALLOWANCE = 5_000_000;

    /** The most that one question may take, so that a hard one leaves something for another way. */
    private static final int ONE_QUESTION = 1_500_000;

    /** The most for a question whose answer only guides the search for a proof. */
    private static final int ONE_HINT = 150_000;

    /** Z3 does not count setting a question up, which takes about as long as this many units. */
    private static final int SETTING_UP = 4_000;

    /** What making one counterexample small may take: some sixty easy questions, or a few hard ones. */
    private static final int SHRINKING = 300_000;

    private long left;
    private @Nullable Z3 z3;

    public Session(long allowance) {
        left = allowance;
    }

    /**
     * Decides an obligation, if it can.
     *
     * @throws OutOfReach if Z3 cannot be loaded, or the allowance was already spent
     */
    public Answer decide(Obligation obligation) {
        var remainders = new Remainders(obligation.denial());
        Answer linear = ask(new Script(obligation, remainders.facts(false)), ONE_QUESTION);
        if (remainders.isEmpty() || !(linear instanceof Answer.Broken broken) || obligation.isReallyBrokenBy(broken)) {
            return linear;
        }
        return ask(new Script(obligation, remainders.facts(true)), ONE_QUESTION / 3);
    }

    /** As {@link #decide}, with little effort and only the linear facts about division. */
    public Answer probe(Obligation obligation) {
        return ask(new Script(obligation, new Remainders(obligation.denial()).facts(false)), ONE_HINT);
    }

    /** A counterexample in which these symbols are as near to 0 as Z3 can cheaply make them. */
    public Answer.Broken shrink(Obligation obligation, Answer.Broken found, List<Formula> symbols) {
        Formula size = Arithmetic.ZERO;
        for (Formula symbol : symbols) {
            size = Arithmetic.plus(size, Arithmetic.abs(Arithmetic.asInt(symbol)));
        }
        Answer.Broken best = found;
        BigInteger low = BigInteger.ZERO;
        long spare = Math.max(ONE_HINT, left - SHRINKING);
        // Most are tiny, so the bound grows from below before it halves.
        while (low.compareTo(size(best, symbols)) < 0 && left > spare) {
            BigInteger bound = low.add(size(best, symbols))
                    .shiftRight(1)
                    .min(low.shiftLeft(5).add(BigInteger.TEN));
            Answer answer = probe(obligation.assuming(Logic.atMost(size, number(bound))));
            if (answer instanceof Answer.Broken smaller
                    && size(smaller, symbols).compareTo(bound) <= 0) {
                best = smaller;
            } else if (answer instanceof Answer.Valid) {
                low = bound.add(BigInteger.ONE);
            } else {
                break;
            }
        }
        return best;
    }

    private static BigInteger size(Answer.Broken broken, List<Formula> symbols) {
        return symbols.stream().map(symbol -> broken.value(symbol).abs()).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Adds to the allowance, for work that must follow even a spent attempt. */
    public void allowAtLeast(long resources) {
        left = Math.max(left, resources);
    }

    private Answer ask(Script script, int most) {
        if (left <= 0) {
            throw new OutOfReach("Z3 spent its allowance");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new OutOfReach("the proof was interrupted");
        }
        Z3 solver = solver();
        long before = solver.counted();
        Answer answer = solver.check(script, (int) Math.min(left, most));
        left -= solver.counted() - before + SETTING_UP + script.text().length() / 4;
        return answer;
    }

    private Z3 solver() {
        if (z3 == null) {
            try {
                z3 = new Z3();
            } catch (LinkageError | RuntimeException e) {
                throw new OutOfReach("Z3 could not be loaded here, so claims are only searched");
            }
        }
        return z3;
    }

    @Override
    public void close() {
        if (z3 != null) {
            z3.close();
            z3 = null;
        }
    }
}
