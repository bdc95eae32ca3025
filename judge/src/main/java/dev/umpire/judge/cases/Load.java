package dev.umpire.judge.cases;

import dev.umpire.judge.input.InputSizes;
import java.util.List;

/**
 * How much of one input file some cases take up, where 1 is all of it. Problems often bound the sum of the cases' sizes by
 * the limit on one. If the layout states its bounds, the two shares are equal; otherwise they are guesses.
 *
 * @param likely under the bounds that problems usually have, which spare small limits
 * @param possible if every length and every moderate int had its sum bounded
 */
public record Load(double likely, double possible) {
    public static final Load NONE = new Load(0, 0);

    /** Above this, an int is not a size that a solution could take time for, so no problem bounds its sum. */
    private static final long LARGEST_SIZE = 10_000_000;

    private static final long LEAST_SUM_OF_LENGTHS = 1_000;
    private static final long LEAST_SUM_OF_INTS = 100_000;

    /** Cases are not put together into a file, or an output, of more than this many characters. */
    private static final double LIKELY_CHARACTERS = 1_000_000;

    /** The guess for a case of these sizes, whose input and output have this many characters. */
    static Load guessed(InputSizes sizes, InputSizes ceiling, long characters) {
        double likely = characters / LIKELY_CHARACTERS;
        double possible = likely;
        for (InputSizes.Size each : sizes.max(ceiling).measures().values()) {
            boolean isLength = each.kind() == InputSizes.Kind.LENGTH;
            if (isLength || (each.kind() == InputSizes.Kind.VALUE && each.limit() <= LARGEST_SIZE)) {
                double size = (double) each.largest();
                likely = Math.max(
                        likely,
                        size / (double) Math.max(each.limit(), isLength ? LEAST_SUM_OF_LENGTHS : LEAST_SUM_OF_INTS));
                possible = Math.max(possible, size / (double) Math.max(each.limit(), 1));
            }
        }
        return new Load(Math.min(1, likely), Math.min(1, possible));
    }

    public static Load of(List<TestCase> cases) {
        return cases.stream().map(TestCase::load).reduce(NONE, Load::plus);
    }

    private Load plus(Load other) {
        return new Load(likely + other.likely, possible + other.possible);
    }
}
