package dev.umpire.prover.logic;

import java.util.Optional;

/** Opens contexts of Z3, or says why it cannot. */
final class Z3Loader {
    /** Tried once, because the JVM gives the cause of a class's failure to load only the first time. */
    private static final Optional<String> FAILURE = failureOf(() -> new Z3().close());

    private Z3Loader() {}

    /** A new context. Throws {@link OutOfReach} with the loader's cause if Z3 cannot be loaded. */
    static Z3 open() {
        if (FAILURE.isPresent()) {
            throw new OutOfReach(FAILURE.get());
        }
        return new Z3();
    }

    /** Why loading fails, in words for a report. */
    static Optional<String> failureOf(Runnable loading) {
        try {
            loading.run();
            return Optional.empty();
        } catch (LinkageError | RuntimeException e) {
            Throwable root = e;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            return Optional.of(Session.NO_Z3 + " here, so claims are only searched (" + root + ")");
        }
    }
}
