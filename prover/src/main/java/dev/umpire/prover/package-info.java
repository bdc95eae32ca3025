/** The ways to prove a claim, in order. Each has a package of its own. Not API. */
@NullMarked
package dev.umpire.prover;

import org.jspecify.annotations.NullMarked;
