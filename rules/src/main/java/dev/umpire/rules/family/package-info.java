/**
 * What an input or a {@code for} ranges over, once its limits are evaluated. A {@code ValueSet} says which values
 * belong to it, and a {@code MemberWalk} lists those of given sizes. Both nest as the values do.
 */
@NullMarked
package dev.umpire.rules.family;

import org.jspecify.annotations.NullMarked;
