package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.numbers.Factoriser;
import dev.umpire.core.numbers.PrimeCounter;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;

/** What every generated class inherits: its constants, and the built-ins that need a budget or a memory. */
public abstract class Unit {
    /** How deep calls of defs may nest: enough to walk down a path of 2 * 10^5 vertices through two defs. */
    public static final int DEEPEST_CALL = 500_000;

    protected final Budget budget;
    protected final long[][] constants;
    protected final Object[] objects;
    protected final Memo memo;
    protected final Grids grids;
    protected int depth;
    private final Linkage linkage;
    private final PrimeCounter primes = new PrimeCounter();
    private final Factoriser factoriser;

    protected Unit(Linkage linkage) {
        this.linkage = linkage;
        budget = linkage.budget();
        factoriser = new Factoriser(budget::spend);
        constants = linkage.constants().toArray(new long[0][]);
        objects = linkage.objects().toArray();
        memo = new Memo(budget);
        grids = new Grids(budget);
    }

    /** Gives an error that has come out of generated code its place in the file. */
    final EvaluationError located(EvaluationError error) {
        return error.locate(linkage.sites());
    }

    protected final Value player(long index) {
        return Value.player((int) index, linkage.players().get((int) index));
    }

    protected final EvaluationError blame(EvaluationError error, int variable, Value value) {
        return error.with(linkage.variables().get(variable).name(), value);
    }

    protected final void fail(long[] cause, int site) {
        throw new EvaluationError(site, Value.sharing(Type.TEXT, cause).printed());
    }

    /** The nested value that starts at this place in a position's row. */
    protected final Value unpack(long[] row, int start, ValueType type) {
        Value value = new Packing(row, start, linkage.players()).read(type);
        budget.spend(4 + 2 * value.weight());
        return value;
    }

    /** Sorts the nested list that a row ends with. */
    protected final void sortPacked(Row row, int start, ValueType type) {
        Packing.sort(row, start, type, linkage.players(), budget);
    }

    protected static EvaluationError nothing(int site) {
        return new EvaluationError(site, "there are no values here, so there is no least or greatest");
    }

    /** Counts a call of the def whose body is at this site. */
    protected final void enter(int site) {
        budget.spend(4);
        if (++depth > DEEPEST_CALL) {
            throw new LimitReached(
                    LimitReached.Limit.EVALUATION,
                    "calls of the def on line " + linkage.sites().get(site).line() + " nested deeper than the limit of "
                            + DEEPEST_CALL);
        }
    }

    protected final boolean isPrime(long n) {
        return factoriser.isPrime(n);
    }

    protected final long primeCount(long n) {
        if (n > PrimeCounter.LARGEST) {
            throw new LimitReached(LimitReached.Limit.EVALUATION, "`prime_count` stops at 10^12, and was given " + n);
        }
        budget.spend(PrimeCounter.cost(n));
        return primes.count(n);
    }

    protected final long leastPrimeFactor(long n, int site) {
        return factoriser.leastFactor(toFactor(n, 2, "least_prime_factor", site));
    }

    protected final long[] primeFactors(long n, int site) {
        return factoriser.factors(toFactor(n, 1, "prime_factors", site));
    }

    protected final long[] divisors(long n, int site) {
        return factoriser.divisors(toFactor(n, 1, "divisors", site));
    }

    protected final long[] divisorsInAnyOrder(long n) {
        return factoriser.divisorsInAnyOrder(toFactor(n, 1, "divisors", 0));
    }

    private static long toFactor(long n, long least, String function, int site) {
        if (n < least) {
            throw new EvaluationError(site, "`" + function + "` takes an int from " + least + " up, not " + n);
        }
        return n;
    }
}
