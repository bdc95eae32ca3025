/**
 * Formulas over unbounded ints, their SMT-LIB 2 text, and a session with Z3 that decides them. It knows nothing of
 * games.
 */
@NullMarked
package dev.umpire.prover.logic;

import org.jspecify.annotations.NullMarked;
