/** Reads a judge's input for a flagship problem, and answers it with the fast solver. */
@NullMarked
package dev.umpire.verifier.solve;

import org.jspecify.annotations.NullMarked;
