package dev.umpire.rules.naive;

/** Why the naive path gives no value. */
final class NoValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Reason {
        /** The language makes it an error. */
        ERROR,
        /** The question has no answer, though every move could be made. */
        NO_ANSWER,
        /** Play can loop where that is not allowed. */
        LOOP,
        /** It may have a value, but not one that can be found naively. */
        TOO_LARGE
    }

    final Reason reason;

    NoValue(Reason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    static void require(boolean defined) {
        if (!defined) {
            throw new NoValue(Reason.ERROR);
        }
    }

    static void requireSmall(boolean small) {
        if (!small) {
            throw new NoValue(Reason.TOO_LARGE);
        }
    }
}
