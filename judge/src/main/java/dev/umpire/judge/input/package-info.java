/**
 * Makes legal inputs: draws them in the shapes that trip programs up, repairs those that break a {@code require}, aims them
 * at a claim's edges, and makes them smaller. It knows nothing of answers or programs.
 */
@NullMarked
package dev.umpire.judge.input;

import org.jspecify.annotations.NullMarked;
