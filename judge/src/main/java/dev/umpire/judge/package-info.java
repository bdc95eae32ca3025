/**
 * Holds a program against a game's rules: writes inputs, finds their answers, runs the program, and cuts a failure
 * down. {@link dev.umpire.judge.Judge} is the way in.
 */
@NullMarked
package dev.umpire.judge;

import org.jspecify.annotations.NullMarked;
