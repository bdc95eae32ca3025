/**
 * Rechecks the certificate of a proof by automaton. It shares no code with the prover: its automata are those of
 * dk.brics.automaton, and it builds those for sums in another way.
 */
@NullMarked
package dev.umpire.recheck;

import org.jspecify.annotations.NullMarked;
