package dev.umpire.bench.gate;

import java.util.concurrent.ExecutionException;

/** Why a comparison cannot be made, worded for the user. */
final class GateException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GateException(String message) {
        super(message);
    }

    GateException(String message, Throwable cause) {
        super(message, cause);
    }

    /** What another thread threw. */
    static GateException from(ExecutionException failure) {
        return failure.getCause() instanceof GateException known
                ? known
                : new GateException("cannot run the forks: " + failure.getMessage(), failure);
    }
}
