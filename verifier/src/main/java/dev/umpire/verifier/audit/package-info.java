/** Holds a contest's own test files against the rules, as samples. Start at {@code TestData}. */
@NullMarked
package dev.umpire.verifier.audit;

import org.jspecify.annotations.NullMarked;
