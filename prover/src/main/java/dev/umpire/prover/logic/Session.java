package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.number;

import dev.umpire.bruteforce.StopSignal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run of questions to Z3 that share one allowance. The allowance is Z3's own count of resources, not time, so the
 * same questions get the same answers on any machine. Z3 is loaded at the first question. A session belongs to one
 * thread, and any number may be open at once.
 */
public final class Session implements AutoCloseable {
    /** How the reason starts if Z3 cannot be loaded. */
    public static final String NO_Z3 = "Z3 could not be loaded";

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

    /** Further facts are not worth trying if they make a script longer than this. */
    private static final int LONGEST_SCRIPT = 200_000;

    private long left;
    private @Nullable Z3 z3;

    public Session(long allowance) {
        left = allowance;
    }

    /**
     * Decides an obligation, if it can. While Z3 offers counterexamples that are not real, it is told more.
     *
     * @throws OutOfReach if Z3 cannot be loaded, or the allowance was already spent
     */
    public Decision decide(Obligation obligation) {
        Set<String> asked = new HashSet<>();
        Decision decision = new Decision.Unknown();
        // The plain facts seldom settle anything about a list.
        Detail first = obligation.usesList() ? Detail.WITNESSES : Detail.PLAIN;
        for (Detail detail : EnumSet.range(first, Detail.EXACT)) {
            var script = new Script(obligation, detail);
            if ((asked.isEmpty() || script.text().length() < LONGEST_SCRIPT) && asked.add(script.text())) {
                Decision next = ask(script, detail == first ? ONE_QUESTION : ONE_QUESTION / 3);
                if (next instanceof Decision.Broken broken
                        ? obligation.isReallyBrokenBy(broken)
                        : next instanceof Decision.Valid || asked.size() == 1) {
                    return next;
                }
                decision = next;
            }
        }
        return decision;
    }

    /** As {@link #decide}, with little effort and only the plainest facts. */
    public Decision probe(Obligation obligation) {
        return ask(new Script(obligation, Detail.PLAIN), ONE_HINT);
    }

    /** A counterexample in which these symbols are as near to 0 as Z3 can cheaply make them. */
    public Decision.Broken shrink(Obligation obligation, Decision.Broken found, List<Formula> symbols) {
        Formula size = Arithmetic.ZERO;
        for (Formula symbol : symbols) {
            size = Arithmetic.plus(size, Arithmetic.abs(Arithmetic.asInt(symbol)));
        }
        Decision.Broken best = found;
        BigInteger low = BigInteger.ZERO;
        long spare = Math.max(ONE_HINT, left - SHRINKING);
        // Most are tiny, so the bound grows from below before it halves.
        while (low.compareTo(size(best, symbols)) < 0 && left > spare) {
            BigInteger bound = low.add(size(best, symbols))
                    .shiftRight(1)
                    .min(low.shiftLeft(5).add(BigInteger.TEN));
            Decision answer = probe(obligation.assuming(Logic.atMost(size, number(bound))));
            if (answer instanceof Decision.Broken smaller
                    && size(smaller, symbols).compareTo(bound) <= 0) {
                best = smaller;
            } else if (answer instanceof Decision.Valid) {
                low = bound.add(BigInteger.ONE);
            } else {
                break;
            }
        }
        return best;
    }

    private static BigInteger size(Decision.Broken broken, List<Formula> symbols) {
        return symbols.stream().map(symbol -> broken.value(symbol).abs()).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Adds to the allowance, for work that must follow even a spent attempt. */
    public void allowAtLeast(long resources) {
        left = Math.max(left, resources);
    }

    private Decision ask(Script script, int most) {
        if (left <= 0) {
            throw new OutOfReach("Z3 spent its allowance");
        }
        StopSignal.check();
        Z3 solver = solver();
        long before = solver.counted();
        Decision answer;
        try {
            answer = solver.check(script, (int) Math.min(left, most));
        } finally {
            // Whatever an interrupted Z3 answers or throws, the stop is what counts.
            StopSignal.check();
        }
        left -= solver.counted() - before + SETTING_UP + script.text().length() / 4;
        return answer;
    }

    private Z3 solver() {
        if (z3 == null) {
            z3 = Z3Loader.open();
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
