/**
 * Recognises an octal game or Grundy's game from its rules, answers questions about it with the fast solver of
 * {@code core}, and proves claims from its period. See docs/heap-games.md.
 */
@NullMarked
package dev.umpire.prover.periods;

import org.jspecify.annotations.NullMarked;
