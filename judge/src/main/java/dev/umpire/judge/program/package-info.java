/** Finds a user's program in a file or an editorial, compiles it, and runs it within limits. It knows nothing of games. */
@NullMarked
package dev.umpire.judge.program;

import org.jspecify.annotations.NullMarked;
