/**
 * Proves a claim for every case, by induction with Z3. Domains, rankings, formulas and winning moves are all guessed,
 * and none is trusted: a proof is a list of obligations, each of which Z3 found valid.
 *
 * <p>The domain is made of bounds, parities and the file's conditions, less those that a start or a move breaks. The
 * ranking is fitted from the position's ints and their sums, differences, minima and maxima. The formula is the claim,
 * or another of the file's claims, or a fit to about 1,200 searched positions for each player to move. A list's totals
 * are those that the claims and rules speak of, with its minimum, maximum and sum; a bag's must not depend on order. A
 * {@code require} that cannot be translated is left out if its form shows that it has no error, which only widens the
 * claim.
 *
 * <p>For example, in Codeforces 1747C a move takes 1 from the first element, which must be positive, and swaps it with
 * another. The claim is that the player to move wins exactly when the first element is not a least one.
 *
 * <ol>
 *   <li>The totals are the length, first element, minimum, maximum and sum. On some hundreds of small random lists they
 *       decide the outcome, and the claim fits, so it becomes the formula.
 *   <li>The bounds that no move breaks are that the minimum is at least 0, and the limits on the length.
 *   <li>Play ends because the sum falls. Z3 is told that the new sum is the old one plus the changes at two places.
 *   <li>No losing position has a move to a losing one: if the first element was least, it is now below the new first
 *       element. Z3 is told that each minimum is attained at some place, and is at most the elements at the places
 *       named.
 *   <li>Every winning position has a move to a losing one. The proof names it: swap with a least element.
 * </ol>
 */
@NullMarked
package dev.umpire.prover.induction;

import org.jspecify.annotations.NullMarked;
