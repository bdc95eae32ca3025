/**
 * Finds a user's program in a file or an editorial, compiles it, and runs it within limits. It knows nothing of games.
 *
 * <p>Standard input is a file, and a source's bytes are passed on untouched unless they are UTF-16. The program's
 * process group is killed when it ends or times out, and when Umpire ends for any reason. On Linux, children that left
 * the group are found too, unless they also leave its folder and its input. Only {@code kill -9} of Umpire leaves the
 * temporary folder behind.
 */
@NullMarked
package dev.umpire.judge.program;

import org.jspecify.annotations.NullMarked;
