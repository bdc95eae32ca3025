/**
 * Search over positions that are points with a few whole coordinates. A {@link dev.umpire.bruteforce.indexed.Kernel}
 * is a game's moves compiled together with the loops that solve them, and an
 * {@link dev.umpire.bruteforce.indexed.IndexedSolver} keeps its table and chooses among those loops. A cell gets a
 * value only from the values of its moves, so a wrong guess at a box or an order costs time and nothing else.
 */
@NullMarked
package dev.umpire.bruteforce.indexed;

import org.jspecify.annotations.NullMarked;
