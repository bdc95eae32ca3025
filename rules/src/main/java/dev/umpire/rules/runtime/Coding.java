package dev.umpire.rules.runtime;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.util.Optional;

/**
 * How indexed search holds one position variable: as coordinates, as part of what tells one game from another, or both.
 *
 * @param slot its index among the position variables
 * @param axis its first axis, if it has any
 * @param assumed what the kernel takes for granted of a constant int, a grid's width, or the {@link #reach} of a list that no move changes the elements of
 * @param code for {@code WORD} and {@code GRID}
 * @param ranks present if the coordinate is not the word itself but its number
 */
public record Coding(
        Variable variable,
        int slot,
        Kind kind,
        int axis,
        Interval assumed,
        Optional<WordCode> code,
        Optional<WordRanks> ranks) {
    /** The ways to hold a variable. */
    public enum Kind {
        /** No move changes it. */
        CONSTANT,
        /** An axis for a scalar, or for each part of a tuple of them. */
        NUMBERS,
        /** Moves only cut its ends off. The sequence asked about is a constant, and the axes are an end and a start. */
        WINDOW,
        /** One axis for a short sequence, by a {@link WordCode}. */
        WORD,
        /** The same for a small grid, whose height and width are constants. */
        GRID,
        /** No axis, for an int that follows by {@link BitWeights} from the mask whose axis this is. */
        TOTAL;

        public int axes(Variable variable) {
            return switch (this) {
                case CONSTANT, TOTAL -> 0;
                case NUMBERS -> variable.type().width();
                case WINDOW -> 2;
                case WORD, GRID -> 1;
            };
        }
    }

    /** The same for all questions of one game. */
    public long gameHash(Question question) {
        if (kind == Kind.NUMBERS || kind == Kind.WORD || kind == Kind.TOTAL) {
            return 0;
        }
        if (variable.type().isNested()) {
            return kind == Kind.GRID ? width(question.nested[slot]) : question.nested[slot].hashCode();
        }
        long hash = question.numbers[slot];
        for (long item : question.rows[slot]) {
            hash = (hash + item) * 0x9E3779B97F4A7C15L + 1;
        }
        return hash;
    }

    /** No sum of some of a list's elements is further from zero than this. */
    public static long reach(long[] list) {
        long bits = 0;
        for (long element : list) {
            bits |= element ^ (element >> (Long.SIZE - 1));
        }
        boolean fits = Long.numberOfLeadingZeros(bits) + Long.numberOfLeadingZeros(list.length) > Long.SIZE + 1;
        return fits ? (bits + 1) * list.length : Long.MAX_VALUE;
    }

    /** That of the first row. */
    public static int width(Value grid) {
        return grid.length() == 0 ? 0 : grid.at(0).length();
    }
}
