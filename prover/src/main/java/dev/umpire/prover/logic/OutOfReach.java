package dev.umpire.prover.logic;

/** Ends an attempt at a proof. The message says why, in words for a report. */
public final class OutOfReach extends RuntimeException {
    private static final long serialVersionUID = 1;

    public OutOfReach(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
