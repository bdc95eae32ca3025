package dev.umpire.bruteforce.indexed;

/** Indexed search has no answer to this question as it stands. Plain search has, or can say what is wrong. */
public final class Declined extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why, and so what might help. */
    public enum Reason {
        /** A value does not fit its {@link CellType}. */
        VALUE,
        /** A coordinate is beyond {@link Box#NEAR}, which the kernel assumed of all. */
        COORDINATE,
        /** The element {@link #amount} of a sequence does not fit the bits that it was given. */
        ELEMENT,
        /** A sequence's elements take more bits than a word has. */
        LENGTH,
        /** A constant is not what the kernel took it to be. */
        CONSTANT,
        /** An int that was taken to follow from a mask does not. */
        TOTAL,
        /** Play loops, and the box is too large to analyse until plain search has spent {@link #amount} steps. */
        LARGE_BOX,
        /** Nothing would help. */
        UNSUITED
    }

    private final Reason reason;
    private final long amount;

    public Declined(Reason reason) {
        this(reason, 0);
    }

    public Declined(Reason reason, long amount) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.amount = amount;
    }

    public Reason reason() {
        return reason;
    }

    public long amount() {
        return amount;
    }
}
