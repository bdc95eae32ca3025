/**
 * Makes legal inputs: draws them in the shapes that trip programs up, repairs those that break a {@code require}, aims
 * them at a claim's edges, and makes them smaller. It knows nothing of answers or programs.
 *
 * <p>The shapes are:
 *
 * <ul>
 *   <li>An int: anything, small, at an end of its range, or next to a power of two, a square, a prime or the int before
 *       it.
 *   <li>A list, text or grid: random, constant, alternating, sorted, periodic, in runs, in stretches of different
 *       periods, a palindrome, of a few values or of extreme ones, or with xor 0.
 *   <li>A tree, or a list of parents under a {@code require}: a path, star, caterpillar, broom or spider, or a binary,
 *       deep or random tree. Vertices are relabelled, often so that an earlier input names the hub or an end.
 *   <li>A graph: sparse, dense, in pieces, with two sides, or one of those trees with more edges.
 *   <li>Queries: up to 100 in a random case, and as many as {@code times} allows in a largest one, with repeats.
 * </ul>
 */
@NullMarked
package dev.umpire.judge.input;

import org.jspecify.annotations.NullMarked;
