/**
 * Formulas over unbounded ints, their SMT-LIB 2 text, and a session with Z3 that decides them. It knows nothing of
 * games.
 *
 * <p>Proofs trust the facts below about functions that Z3 does not know, and the facts about totals that docs/proofs.md
 * lists. Each function is otherwise arbitrary. Z3 is always told these, by {@code Opaque}, {@code Remainders} and
 * {@code Bits}:
 *
 * <ul>
 *   <li>Quotient and remainder by a variable m: their ranges; a remainder by an even m has the parity of the dividend;
 *       how both change when the dividend moves by about m or less; and, if that is not enough, a = m * q + r.
 *   <li>{@code binom(n, k)} is 0 outside 0..n, 1 at the ends, n next to them, and at least n between.
 *   <li>Bitwise xor, and, or: exact if an argument is a constant, or both are plainly below 256. Otherwise, symmetry
 *       and signs; a xor is 0 only for equal ints, and a xor with 0 changes nothing.
 *   <li>Powers and shifts by a variable: the first powers, a lower bound and the parity; for a base b up to 16, the
 *       residue modulo b(b + 1).
 *   <li>{@code gcd}: symmetry, range and parity; its value for 0, for equal ints and for neighbours.
 *   <li>{@code is_prime} is exact below 25, and false for larger multiples of 2 and 3.
 *   <li>{@code isqrt}, {@code popcount}, {@code bit_length}, {@code least_prime_factor}, {@code prime_count}: the first
 *       values and a range; the parity of a least factor.
 * </ul>
 *
 * <p>If Z3 offers a counterexample that is not a real one, it is asked again with these, from {@code NumberFacts} and
 * {@code BitFacts}:
 *
 * <ul>
 *   <li>d divides 0, d and 2d, and 1 divides everything. A positive multiple of d is d, 2d or at least 3d. A multiple
 *       of an even d is even. If d divides two of m, n and m - n, it divides the third. n % d is 0 exactly when d
 *       divides n.
 *   <li>A gcd and a least prime factor divide their arguments. No common divisor is above a positive gcd, and no
 *       divisor above 1 is below the least factor. That factor is prime, and is n exactly when n is prime. A prime's
 *       only divisor above 1 is itself.
 *   <li>{@code prime_count} never falls, rises at each prime, and is at least 2 from 3 on. The k-th prime is prime, and
 *       its count is k.
 *   <li>Powers of two above 1, and their divisors above 1, are even. Of two different powers, one is at least twice the
 *       other. The odd part of n is odd, divides n, and is 1 exactly for a power of two.
 *   <li>{@code bit_length} never falls, and rises at a power of two and on doubling. Halving takes off one digit, and
 *       its 1 if it has one.
 *   <li>A xor of two ints can be undone, and is taken bit by bit. For naturals it lies between the difference and the
 *       sum. Two ints differ at the lowest bit of their difference. A xor with a positive c lowers exactly the ints
 *       that have c's highest bit.
 * </ul>
 */
@NullMarked
package dev.umpire.prover.logic;

import org.jspecify.annotations.NullMarked;
