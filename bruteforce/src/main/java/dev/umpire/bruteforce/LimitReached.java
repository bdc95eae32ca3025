package dev.umpire.bruteforce;

/** A stated limit stopped a search. Whatever was solved before stays valid. */
public final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The limits. */
    public enum Limit {
        EFFORT,
        MEMORY,
        /** The length of a line of play. */
        DEPTH,
        /** A limit on evaluating the rules themselves, such as how deep calls may nest. */
        EVALUATION,
        /** The whole run was stopped, or the thread was interrupted. The message says why. */
        INTERRUPT
    }

    private final Limit limit;
    private transient Trail trail = Trail.NONE;

    @Internal
    public LimitReached(Limit limit, String message) {
        super(message, null, false, false);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }

    /** Whether the whole run was stopped. That says nothing of the game, and no further work should begin. */
    public boolean isStop() {
        return limit == Limit.INTERRUPT;
    }

    /** Throws this again if it {@link #isStop}: for a caller that carries on after an ordinary limit. */
    public void rethrowIfStop() {
        if (isStop()) {
            throw this;
        }
    }

    /** The line of play that search was on. */
    @Internal
    public Trail trail() {
        return trail;
    }

    void setTrail(Trail trail) {
        this.trail = trail;
    }
}
