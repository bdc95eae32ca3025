/**
 * Checks the samples and claims of {@code .game} files. {@code GameFile} is the way in.
 *
 * <p>Files and readings are checked on all cores, each with a share of the memory, and one that needs more carries on
 * alone. When memory fills, search forgets the positions of earlier cases and tries once more.
 */
@NullMarked
package dev.umpire.verifier.check;

import org.jspecify.annotations.NullMarked;
