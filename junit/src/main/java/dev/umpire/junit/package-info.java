/** Runs {@code .game} files as JUnit tests. Start at {@link dev.umpire.junit.GameTests}. */
@NullMarked
package dev.umpire.junit;

import org.jspecify.annotations.NullMarked;
