/**
 * Writes and reads a judge's input by a file's {@code layout}. {@code LayoutReader} runs the layout backwards: each input
 * starts as a {@code Hole}, and each {@code Item} that is read fills in what its value shows.
 */
@NullMarked
package dev.umpire.rules.layout;

import org.jspecify.annotations.NullMarked;
