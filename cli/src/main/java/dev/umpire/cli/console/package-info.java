/** The standard streams: colour, progress, and what to do when output is lost. */
@NullMarked
package dev.umpire.cli.console;

import org.jspecify.annotations.NullMarked;
