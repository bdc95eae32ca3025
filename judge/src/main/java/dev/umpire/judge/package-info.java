/**
 * Holds a program against a game's rules: writes inputs, finds their answers, runs the program, and cuts a failure
 * down. {@link dev.umpire.judge.Judge} is the way in.
 *
 * <p>Making a failure smaller takes up to 60 runs. Where the layout allows batches, a test set has up to 3 files each
 * of small, random and spread cases; otherwise it has up to 20, 8 and 8. {@code JudgeBenchmark} times the judge's own
 * work.
 */
@NullMarked
package dev.umpire.judge;

import org.jspecify.annotations.NullMarked;
