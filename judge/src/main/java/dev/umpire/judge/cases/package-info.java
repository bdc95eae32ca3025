/**
 * Turns a game into a contest problem's cases: inputs with their text and their answers, in the rounds in which they
 * are tried. It knows nothing of programs. {@link dev.umpire.judge.cases.CasePlan} is the way in.
 *
 * <p>A round is measured in runs of the program. A run holds one case, or up to 100 if the layout allows batches; a
 * program that is slow to start, or quick on its first batches, gets the same cases in runs of up to 1,000. After the
 * samples, the rounds are:
 *
 * <ol>
 *   <li>Inputs in size order: at most 3,000, in 160 runs. If they cover every input, judging ends.
 *   <li>One file with as many cases as the layout says it may hold.
 *   <li>Random inputs, many cheap and some grown until search gives up: at most 3,000, in 80 runs.
 *   <li>In batches only, each int, or one element of each list, through its first values: at most 2,000, in 40 runs.
 *   <li>Inputs from all over the limits and at the edges of a claim, which answers them: at most 1,000, in 50 runs.
 *   <li>The largest input of each of 12 shapes, unless a limit has no end. Those with no answer are only run.
 * </ol>
 *
 * <p>The possible answers take turns in a round, and an input with a rare answer is varied to find more. A round is cut
 * short once the program has used about the time limit in it, or 5 s if that is more, and twice that at the limits.
 * Runs of under a tenth of a second are not counted.
 *
 * <p>If the layout states no total, a batch keeps within about 10^6 characters and two guesses. The lengths of a
 * sequence, or the numbers of queries, add up to at most their limit, or 1,000 if that is more. An int whose limit is
 * at most 10^7 adds up to at most that limit, or 10^5 if that is more.
 */
@NullMarked
package dev.umpire.judge.cases;

import org.jspecify.annotations.NullMarked;
