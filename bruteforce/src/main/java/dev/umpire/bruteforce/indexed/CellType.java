package dev.umpire.bruteforce.indexed;

/** What a cell of a table holds, and in how many bits. Each narrow type has a wider one to fall back on. */
public enum CellType {
    /** For the player to move: {@link #LOSS}, {@link #DRAW} or {@link #WIN}. */
    OUTCOME(3, -1, 2),
    /** So small that a set of them is one word, with a bit to spare for "unknown". */
    GRUNDY_BYTE(7, -1, 62),
    GRUNDY_SHORT(16, -1, Short.MAX_VALUE),
    GRUNDY_INT(32, -1, Integer.MAX_VALUE),
    SCORE_SHORT(16, Short.MIN_VALUE, Short.MAX_VALUE),
    /** With a bit to spare, so that a gain can be added in an int. */
    SCORE_INT(32, Integer.MIN_VALUE, (1 << 30) - 1),
    /** The least long is {@link Kernel#PAUSED}. With bits to spare, so that two scores can be compared by subtraction. */
    SCORE_LONG(64, Long.MIN_VALUE + 1, (1L << 60) - 1);

    public static final int LOSS = 0;
    public static final int DRAW = 1;
    public static final int WIN = 2;

    private final int bits;
    private final long unknown;
    private final long greatest;

    CellType(int bits, long unknown, long greatest) {
        this.bits = bits;
        this.unknown = unknown;
        this.greatest = greatest;
    }

    /** The mark of an unsolved cell. Every value is greater. */
    public long unknown() {
        return unknown;
    }

    /** No value is further from zero. */
    public long greatest() {
        return greatest;
    }

    public int bytes() {
        return (bits + 7) / 8;
    }

    public boolean isScore() {
        return unknown != -1;
    }

    /** The next type for the same kind of value, or this one if there is none. */
    public CellType wider() {
        return switch (this) {
            case GRUNDY_BYTE -> GRUNDY_SHORT;
            case GRUNDY_SHORT -> GRUNDY_INT;
            case SCORE_SHORT -> SCORE_INT;
            case SCORE_INT -> SCORE_LONG;
            case OUTCOME, GRUNDY_INT, SCORE_LONG -> this;
        };
    }

    /** With the sign. */
    int bits() {
        return bits;
    }
}
