/**
 * Finds the cheapest formula for a table of cases, by a search through a grammar. It knows nothing of games.
 *
 * <p>The search looks at about 224 cases at a time, among which rare values have their full share. It builds terms
 * cheapest first, where large constants and rare functions cost more, and joins them by branch and bound. Three rounds
 * take in ever more of the grammar, up to 30,000 terms and 300,000 tests. Once something fits, one more round looks for
 * something shorter. A plain formula, of sums, comparisons, residues and xors, wins if it is at most half as long
 * again.
 *
 * <p>Three rules keep a formula from merely listing the cases. The largest fifth of them is never fitted. Past the
 * first three symbols, each must explain three bits of the cases. Exceptions may lie only in the smallest eighth of the
 * cases, and among the first 200.
 *
 * <p>After changing the grammar or its costs, try the games in {@code verifier/src/test/resources/guess}, of which the
 * tests run only a few. No formula should fit {@code take-squares} or the two {@code scrambled} games, and that of
 * {@code two-of-three} is out of reach. {@code FitBenchmark} times the search.
 */
@NullMarked
package dev.umpire.prover.fit;

import org.jspecify.annotations.NullMarked;
