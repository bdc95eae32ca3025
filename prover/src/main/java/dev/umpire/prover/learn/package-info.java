/**
 * Learns an automaton from a table of solved positions, or from questions to search. Nothing here is trusted.
 *
 * <p>It first merges the states of the table, and then tries Angluin's L*.
 */
@NullMarked
package dev.umpire.prover.learn;

import org.jspecify.annotations.NullMarked;
