/**
 * Decides statements about natural numbers with automata that read their digits. It is trusted, and knows nothing of games.
 */
@NullMarked
package dev.umpire.prover.digits;

import org.jspecify.annotations.NullMarked;
