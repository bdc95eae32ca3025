/**
 * Turns a game into a contest problem's cases: inputs with their text and their answers, in the rounds in which they are
 * tried. It knows nothing of programs. {@link dev.umpire.judge.cases.CasePlan} is the way in.
 */
@NullMarked
package dev.umpire.judge.cases;

import org.jspecify.annotations.NullMarked;
