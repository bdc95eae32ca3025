/** The formulas that can be guessed. Each knows its value, its cost, and how the language spells it. */
@NullMarked
package dev.umpire.prover.formula;

import org.jspecify.annotations.NullMarked;
