/** The command line. Only it and the packages under it print or exit, and none of it is API. */
@NullMarked
package dev.umpire.cli;

import org.jspecify.annotations.NullMarked;
