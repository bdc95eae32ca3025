/**
 * Finds the right output for an input: by search, or beyond search from a claim that can be trusted.
 * {@link dev.umpire.verifier.oracle.AnswerKey} is the way in.
 */
@NullMarked
package dev.umpire.verifier.oracle;

import org.jspecify.annotations.NullMarked;
