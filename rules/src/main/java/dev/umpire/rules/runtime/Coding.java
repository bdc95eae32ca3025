package dev.umpire.rules.runtime;

import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.util.Arrays;
import java.util.Optional;

/**
 * How indexed search holds one position variable: as coordinates, as part of what tells one game from another, or both.
 *
 * @param slot its index among the position variables
 * @param axis its first axis, if it has any
 * @param assumed what the kernel takes for granted of a constant int, or of a grid's width
 * @param code for {@code WORD} and {@code GRID}
 */
public record Coding(Variable variable, int slot, Kind kind, int axis, Interval assumed, Optional<WordCode> code) {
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

    /** Whether two questions agree on what this contributes to their games. */
    public boolean isSameGame(Question one, Question other) {
        return switch (kind) {
            case NUMBERS, WORD, TOTAL -> true;
            case GRID ->
                one.nested[slot].length() == other.nested[slot].length()
                        && width(one.nested[slot]) == width(other.nested[slot]);
            case CONSTANT, WINDOW ->
                one.numbers[slot] == other.numbers[slot]
                        && Arrays.equals(one.rows[slot], other.rows[slot])
                        && (!variable.type().isNested() || one.nested[slot].equals(other.nested[slot]));
        };
    }

    /** The same for all questions of one game. */
    public long gameHash(Question question) {
        if (kind == Kind.NUMBERS || kind == Kind.WORD || kind == Kind.TOTAL) {
            return 0;
        }
        if (variable.type().isNested()) {
            return kind == Kind.GRID ? fixedNumber(question) : question.nested[slot].hashCode();
        }
        long hash = question.numbers[slot];
        for (long item : question.rows[slot]) {
            hash = (hash + item) * 0x9E3779B97F4A7C15L + 1;
        }
        return hash;
    }

    /** The number of which something is {@link #assumed}. */
    public long fixedNumber(Question question) {
        return kind == Kind.GRID ? width(question.nested[slot]) : kind == Kind.CONSTANT ? question.numbers[slot] : 0;
    }

    /** Writes the coordinates. Throws {@link Declined} for a value that this coding cannot hold. */
    public void locate(Question question, long[] point) {
        if (kind == Kind.WINDOW) {
            point[axis] = question.rows[slot].length;
            point[axis + 1] = 0;
        } else if (kind == Kind.WORD) {
            point[axis] = code.orElseThrow().pack(question.rows[slot]);
        } else if (kind == Kind.GRID) {
            Value grid = question.nested[slot];
            point[axis] = code.orElseThrow().pack(grid, grid.length(), width(grid));
        } else if (kind == Kind.NUMBERS && variable.type().isScalar()) {
            point[axis] = question.numbers[slot];
        } else if (kind == Kind.NUMBERS) {
            long[] parts = question.nested[slot].shared();
            System.arraycopy(parts, 0, point, axis, parts.length);
        }
    }

    /** That of the first row. */
    public static int width(Value grid) {
        return grid.length() == 0 ? 0 : grid.at(0).length();
    }
}
