/** What every prover is given, and what it gives back. Not API. */
@NullMarked
package dev.umpire.prover.proof;

import org.jspecify.annotations.NullMarked;
