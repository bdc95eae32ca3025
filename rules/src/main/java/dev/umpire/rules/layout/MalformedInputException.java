package dev.umpire.rules.layout;

/** A judge's input that breaks its format or limits. The message names the case, if there is one, and the cause. */
public final class MalformedInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long line;

    public MalformedInputException(long line, String message) {
        super(message);
        this.line = line;
    }

    /** Where the fault was found, counted from 1. */
    public long line() {
        return line;
    }
}
