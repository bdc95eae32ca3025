/**
 * Proposes claims: solves a game's small cases, fits a formula to them, and has it checked like any other claim.
 *
 * <p>Search solves up to 8,000 cases within the caps and as many beyond them. For a nested input it keeps a few hundred
 * scattered cases of each size, and only short formulas are accepted. If one of two ints is a parameter that no move
 * changes, 600 cases are solved for each of its first 20 values, and a formula is fitted to their periods. A period
 * counts as seen if the upper half of the solved range holds it twice, with no exception.
 */
@NullMarked
package dev.umpire.verifier.guess;

import org.jspecify.annotations.NullMarked;
