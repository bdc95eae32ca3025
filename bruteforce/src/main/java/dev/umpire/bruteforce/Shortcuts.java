package dev.umpire.bruteforce;

/**
 * Ways for a game to list fewer of a {@link Ray}'s moves, with the same result. They use only positions that are
 * already solved. This base class offers none.
 */
public class Shortcuts {
    /** The game must list the moves itself. */
    public static final int DECLINED = 0;

    /** The solver has taken every move into account. */
    public static final int TAKEN = 1;

    /** The solver has seen enough, and the game may return. */
    public static final int DECIDED = 2;

    static final Shortcuts NONE = new Shortcuts();

    Shortcuts() {}

    /** Offers a ray all of whose moves are legal. */
    public int all(Ray ray) {
        return DECLINED;
    }

    /** Offers a ray of legal splits in a game of width 1. Its first two axes are the two parts. */
    public int allSplits(Ray ray) {
        return DECLINED;
    }

    /** Whether {@link #nextUseful} may be used on a ray, until the position's moves are all listed. */
    public boolean sifts(Ray ray) {
        return false;
    }

    /** The first k from this one on whose move, if it is legal, could change the result; or the ray's count. */
    public long nextUseful(Ray ray, long from) {
        return from;
    }

    /** How many known losses are worth aiming at along a ray of this many moves. */
    public int targets(long moves) {
        return 0;
    }

    /** The k at which the ray meets one of the {@link #targets}, or -1. */
    public long aim(Ray ray, int target) {
        return -1;
    }
}
