package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.WordCode;

/** A sequence that a kernel reads where it lies, with no array of its own. */
sealed interface SequenceView {
    Operand length();

    /** Part of an array. */
    record Window(Operand array, Operand start, Operand end, Operand length) implements SequenceView {}

    /** The low bits of a word, above which anything may follow. */
    record Packed(WordCode code, Operand word, Operand length) implements SequenceView {}

    /**
     * A grid in a word, whose length is its height.
     *
     * @param sameShape some grid of that height and width
     */
    record PackedGrid(WordCode code, Operand word, Operand length, Operand width, Operand sameShape)
            implements SequenceView {}
}
