/**
 * Learns an automaton from a table of solved positions, or from questions to search. Nothing here is trusted.
 */
@NullMarked
package dev.umpire.prover.learn;

import org.jspecify.annotations.NullMarked;
