/**
 * Decides statements about natural numbers with automata that read their digits. It is trusted, and knows nothing of
 * games.
 *
 * <p>These automata are the prover's own because it must count their work in steps and project tracks, which neither
 * dk.brics.automaton nor AutomataLib does.
 */
@NullMarked
package dev.umpire.prover.digits;

import org.jspecify.annotations.NullMarked;
