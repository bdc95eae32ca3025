package dev.umpire.rules.family;

import dev.umpire.rules.Value;

/** Goes through the members of a {@link ValueSet}, spending steps. It starts before the first. */
public interface Members {
    /** Moves on, and says whether there is another member. It cannot be used again after it has thrown. */
    boolean next();

    Value value();
}
