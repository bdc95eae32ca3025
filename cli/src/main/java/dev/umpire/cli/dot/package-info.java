/** Positions and their moves as a Graphviz graph. */
@NullMarked
package dev.umpire.cli.dot;

import org.jspecify.annotations.NullMarked;
