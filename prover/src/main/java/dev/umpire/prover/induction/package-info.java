/**
 * Proves a claim for every case, by induction with Z3. Domains, rankings, formulas and winning moves are all guessed,
 * and none is trusted: a proof is a list of obligations, each of which Z3 found valid.
 */
@NullMarked
package dev.umpire.prover.induction;

import org.jspecify.annotations.NullMarked;
