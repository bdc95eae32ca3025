package dev.umpire.cli.console;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A mistake of the user's. {@code Main} prints the message, which names the place and the cause, and exits with 2. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** A file that could not be read or written; {@code verb} says which. */
    public static BadInputException cannot(String verb, Object file, IOException cause) {
        return new BadInputException("cannot " + verb + " " + file + ": " + reason(cause));
    }

    public static BadInputException notTogether(String option, String other) {
        return new BadInputException(option + " and " + other + " cannot be used together");
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file has the name of the folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
