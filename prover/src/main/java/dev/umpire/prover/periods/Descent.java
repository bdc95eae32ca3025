package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;

import dev.umpire.bruteforce.Budget;
import dev.umpire.core.heaps.Period;
import dev.umpire.prover.induction.Deduction;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Obligation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;

/**
 * Proves a claim about one int when the table is too long for Z3. Z3 shows, from the period alone, that outside a few
 * windows each case follows from an earlier one, and the cases in the windows are worked out one by one.
 */
final class Descent {
    /** Z3 must show that no case below this fails. */
    private static final long LOWEST = -4096;

    private static final long LONGEST_SHIFT = 1 << 22;
    private static final int MOST_WINDOWS = 16;

    /** A window of cases reaches this far beyond one shift, for claims that ask about nearby heaps. */
    private static final long MARGIN = 1024;

    /** The most bits that the middle of a window may have, so that its ends do not overflow. */
    private static final int WIDEST = 62;

    private final Deduction deduction;
    private final Formula variable;

    /** That the claim is defined and true at the variable, if that is one of its cases. */
    private final Formula truth;

    private Descent(Deduction deduction, Formula variable, Formula truth) {
        this.deduction = deduction;
        this.variable = variable;
        this.truth = truth;
    }

    /** Empty unless the claim is about one int, and can be worked out exactly given these functions. */
    static Optional<Descent> of(Deduction deduction, Collection<Definition> tables) {
        List<Formula> variables = List.copyOf(deduction.statement().variables().values());
        Formula truth = deduction.truth();
        boolean fits = variables.size() == 1
                && deduction.statement().lists().isEmpty()
                && variables.containsAll(truth.free())
                && truth.within().stream()
                        .allMatch(each -> each.head() != Formula.Head.EXISTS
                                && (each.head() != Formula.Head.CALL || tables.contains(each.called())));
        return fits ? Optional.of(new Descent(deduction, variables.get(0), truth)) : Optional.empty();
    }

    /** The steps that the certificate leaves out, in words, if the claim is proved. A case that fails is noted. */
    Optional<String> prove(List<Period> periods, Budget budget) {
        long shift = shift(periods);
        var isBounded =
                new Obligation("no case below " + LOWEST + " fails", List.of(less(variable, number(LOWEST))), truth);
        if (shift > LONGEST_SHIFT || !(deduction.decide(isBounded) instanceof Decision.Valid)) {
            return Optional.empty();
        }
        long from = LOWEST;
        long to = periods.stream().mapToLong(Period::preperiod).max().orElse(0) + shift + MARGIN;
        List<Formula> premises = new ArrayList<>(
                List.of(less(number(to), variable), truth.with(Map.of(variable, plus(variable, -shift)))));
        var worked = new StringJoiner(", ", "These cases were worked out from the table: ", ".");
        OptionalLong failure = OptionalLong.empty();
        for (int window = 0; window < MOST_WINDOWS; window++) {
            worked.add(from + " to " + to);
            premises.add(not(between(number(from), variable, number(to))));
            OptionalLong found =
                    firstFailure(from, failure.isPresent() ? Math.min(to, failure.getAsLong()) : to, budget);
            if (found.isPresent()) {
                failure = found;
                suspect(found.getAsLong(), false);
                premises.add(less(variable, number(found.getAsLong())));
            }
            Decision answer = deduction.decide(
                    new Obligation("any other case follows from the one " + shift + " earlier", premises, truth));
            if (answer instanceof Decision.Valid) {
                // Inputs go by absolute value, so rising order is theirs only if no negative one fails.
                failure.ifPresent(first -> suspect(first, first >= 0));
                return failure.isPresent() ? Optional.empty() : Optional.of(worked.toString());
            }
            if (!(answer instanceof Decision.Broken broken)
                    || broken.value(variable).bitLength() > WIDEST) {
                break;
            }
            // The step fails near each large constant in the claim.
            from = broken.value(variable).longValueExact() - shift - MARGIN;
            to = broken.value(variable).longValueExact() + shift + MARGIN;
        }
        return Optional.empty();
    }

    private OptionalLong firstFailure(long from, long to, Budget budget) {
        List<Formula> symbols = List.of(variable);
        for (long value = from; value <= to; value++) {
            budget.spend(2L * truth.size());
            if (!Interpreter.holds(truth, symbols, new long[] {value})) {
                return OptionalLong.of(value);
            }
        }
        return OptionalLong.empty();
    }

    private void suspect(long value, boolean isLeast) {
        deduction.suspect(new Decision.Broken(Map.of(variable.name(), BigInteger.valueOf(value)), Map.of()), isLeast);
    }

    /** A shift that every period and remainder survives, even after the claim's divisions. */
    private long shift(List<Period> periods) {
        BigInteger cycle = BigInteger.ONE;
        BigInteger divisor = BigInteger.ONE;
        for (Period period : periods) {
            cycle = lcm(cycle, BigInteger.valueOf(period.length()));
        }
        for (Formula each : truth.within()) {
            if (each.head() == Formula.Head.MOD) {
                cycle = lcm(cycle, each.arg(1).number());
            } else if (each.head() == Formula.Head.DIV) {
                divisor = lcm(divisor, each.arg(1).number());
            }
        }
        return cycle.multiply(divisor)
                .min(BigInteger.valueOf(LONGEST_SHIFT + 1))
                .longValueExact();
    }

    private static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.divide(a.gcd(b)).multiply(b);
    }
}
