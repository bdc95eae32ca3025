package dev.umpire.judge.program;

/** Something other than the program stands in the way of a verdict. The message names the cause. */
public final class CannotJudge extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotJudge(String message) {
        super(message);
    }

    CannotJudge(String message, Throwable cause) {
        super(message + ": " + cause.getMessage(), cause);
    }
}
