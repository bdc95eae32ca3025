/** Cross-checks the fast solvers of the flagship games against exhaustive search. */
@NullMarked
package dev.umpire.verifier.certify;

import org.jspecify.annotations.NullMarked;
