/** The files that a command line names: finding games, and writing reports whole. */
@NullMarked
package dev.umpire.cli.files;

import org.jspecify.annotations.NullMarked;
