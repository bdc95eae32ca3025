/**
 * Turns the typed tree into formulas. Every expression gives a value and some checks: if the checks are true, evaluating
 * it over unbounded ints ends without an error, and gives that value. What cannot be said so is refused.
 */
@NullMarked
package dev.umpire.prover.translate;

import org.jspecify.annotations.NullMarked;
