/** Finds the cheapest formula for a table of cases, by a search through a grammar. It knows nothing of games. */
@NullMarked
package dev.umpire.prover.fit;

import org.jspecify.annotations.NullMarked;
