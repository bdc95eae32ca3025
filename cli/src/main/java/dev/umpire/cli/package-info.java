/** The command line. It is the only package that prints or exits, and none of it is API. */
@NullMarked
package dev.umpire.cli;

import org.jspecify.annotations.NullMarked;
