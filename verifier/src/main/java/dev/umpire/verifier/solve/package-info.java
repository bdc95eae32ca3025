/** Answers a judge's input: for a flagship problem with its fast solver, and for any file by its layout and its rules. */
@NullMarked
package dev.umpire.verifier.solve;

import org.jspecify.annotations.NullMarked;
