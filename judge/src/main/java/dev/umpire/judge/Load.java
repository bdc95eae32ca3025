package dev.umpire.judge;

import java.util.List;

/**
 * How much of one input file some cases take up, where 1 is all of it. Problems often bound the sum of the cases'
 * sizes by the limit on one, and a {@code .game} file cannot say so.
 *
 * @param likely under the bounds that problems usually have, which spare small limits
 * @param possible if every length and every moderate int had its sum bounded
 */
public record Load(double likely, double possible) {
    static final Load NONE = new Load(0, 0);

    /** A size against its limit, where a bound on the sum is not likely to be below {@code leastLikely}. */
    static Load of(double size, double limit, double leastLikely) {
        return new Load(size / Math.max(limit, leastLikely), size / Math.max(limit, 1));
    }

    static Load of(List<Case> cases) {
        return cases.stream().map(Case::load).reduce(NONE, Load::plus);
    }

    Load plus(Load other) {
        return new Load(likely + other.likely, possible + other.possible);
    }

    Load max(Load other) {
        return new Load(Math.max(likely, other.likely), Math.max(possible, other.possible));
    }
}
