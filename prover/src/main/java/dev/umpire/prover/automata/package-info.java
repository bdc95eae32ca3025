/**
 * Solves a game of a few ints by an automaton that reads their digits, and decides claims with it. The automaton, the domain and
 * the ranking are guessed. The translation and the list of obligations are trusted. See docs/automata.md.
 */
@NullMarked
package dev.umpire.prover.automata;

import org.jspecify.annotations.NullMarked;
