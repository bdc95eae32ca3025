package dev.umpire.bruteforce;

import java.util.Arrays;

/** Play can return to an earlier position, so the position asked about has no Grundy value or score. */
public final class LoopFound extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient long[] position;

    private final transient long[] closedFrom;

    LoopFound(long[] position, long[] closedFrom) {
        super("play can return to " + Arrays.toString(position), null, false, false);
        this.position = position;
        this.closedFrom = closedFrom;
    }

    /** The position on the loop that has a move to {@link #position}. */
    @Internal
    public long[] closedFrom() {
        return closedFrom.clone();
    }

    /** A position on the loop. */
    public long[] position() {
        return position.clone();
    }
}
