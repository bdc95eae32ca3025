package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Arithmetic.times;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What is true of the xors of two ints that some formulas take, beyond what {@link Opaque#XOR} says of each alone. */
final class BitFacts {
    private static final Formula A = Names.parameter("a");
    private static final Formula B = Names.parameter("b");
    private static final Formula FOUR = number(4);

    private static final Definition BIT =
            Definition.opaque("bit", "Bit number b of a, in two's complement.", List.of(A, B), x -> x[0] >> x[1] & 1);
    private static final Definition LOWEST = Definition.opaque(
            "lowest-bit", "The number of the lowest bit of a.", List.of(A), x -> Long.numberOfTrailingZeros(x[0]));
    private static final Definition HIGHEST = Definition.opaque(
            "highest-bit",
            "The number of the highest bit of a.",
            List.of(A),
            x -> Long.SIZE - 1L - Long.numberOfLeadingZeros(x[0]));

    private static final int MOST_CALLS = 16;

    /** Bits are compared in pairs only among this many ints. */
    private static final int MOST_PAIRED = 8;

    private BitFacts() {}

    /** The fact that needs no single bit: a xor can be undone. */
    static List<Formula> ofWholeInts(GroundCalls ground) {
        return calls(ground).stream()
                .map(xor -> and(
                        equal(Opaque.XOR.of(xor, xor.arg(0)), xor.arg(1)),
                        equal(Opaque.XOR.of(xor, xor.arg(1)), xor.arg(0))))
                .toList();
    }

    /** The two lowest bits of each xor, and that it lies between the difference and the sum. */
    static List<Formula> ofLowBits(GroundCalls ground) {
        List<Formula> facts = new ArrayList<>();
        for (Formula xor : calls(ground)) {
            Formula a = xor.arg(0);
            Formula b = xor.arg(1);
            facts.add(equal(
                    xor,
                    plus(
                            times(FOUR, Opaque.XOR.of(floorDiv(a, FOUR), floorDiv(b, FOUR))),
                            Bits.xor(floorMod(a, FOUR), floorMod(b, FOUR)))));
            facts.add(implies(and(atMost(ZERO, a), atMost(ZERO, b)), between(abs(minus(a, b)), xor, plus(a, b))));
        }
        return facts;
    }

    /**
     * A xor is taken bit by bit. That is said of the bits which show something: two ints differ in the lowest bit of their
     * difference, and a xor with c lowers an int that has the highest bit of c.
     */
    static List<Formula> ofTellingBits(GroundCalls ground) {
        List<Formula> calls = calls(ground);
        List<Formula> arguments =
                calls.stream().flatMap(xor -> xor.args().stream()).distinct().toList();
        List<Formula> leaves =
                arguments.stream().filter(each -> !calls.contains(each)).toList();
        List<Formula> roots = Stream.concat(Stream.of(ZERO), calls.stream().filter(xor -> !arguments.contains(xor)))
                .toList();
        List<Formula> facts = new ArrayList<>();
        Set<Formula> places = new LinkedHashSet<>();
        for (List<Formula> ints : leaves.size() <= MOST_PAIRED ? List.of(roots, leaves) : List.of(roots)) {
            for (int i = 0; i < ints.size(); i++) {
                for (Formula other : ints.subList(0, ints.equals(roots) && roots.size() > 3 ? Math.min(i, 1) : i)) {
                    Formula place = LOWEST.of(minus(other, ints.get(i)));
                    places.add(place);
                    facts.add(or(
                            equal(other, ints.get(i)), not(equal(isSet(other, place), isSet(ints.get(i), place)))));
                }
            }
        }
        for (Formula xor : calls) {
            if (calls.contains(xor.arg(1))) {
                Formula place = HIGHEST.of(xor.arg(1));
                places.add(place);
                facts.add(implies(
                        less(ZERO, xor.arg(1)),
                        and(isSet(xor.arg(1), place), equal(isSet(xor.arg(0), place), less(xor, xor.arg(0))))));
            }
        }
        for (Formula place : places) {
            facts.add(not(isSet(ZERO, place)));
            calls.forEach(xor -> facts.add(equal(
                    isSet(xor, place), not(equal(isSet(xor.arg(0), place), isSet(xor.arg(1), place))))));
        }
        return facts;
    }

    private static List<Formula> calls(GroundCalls ground) {
        return ground.of(Opaque.XOR).stream().limit(MOST_CALLS).toList();
    }

    private static Formula isSet(Formula value, Formula place) {
        return equal(BIT.of(value, place), ONE);
    }
}
