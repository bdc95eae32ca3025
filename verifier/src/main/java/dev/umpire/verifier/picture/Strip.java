package dev.umpire.verifier.picture;

import dev.umpire.rules.Value;
import java.util.List;

/**
 * A run of a claim's cases in order, each with what the game gives and what the claim says.
 *
 * @param names the variables that make a case
 * @param asked the side of the claim that asks about the game, as it is written
 */
public record Strip(List<String> names, String asked, List<ComparedCase> cases) {
    /** The values of the variables, and of the two sides. */
    public record ComparedCase(List<Value> values, Value truth, Value claimed) {
        public boolean isMismatch() {
            return !truth.equals(claimed);
        }
    }
}
