/** The subcommands: each reads its options, calls the library, and hands the results to a report. */
@NullMarked
package dev.umpire.cli.command;

import org.jspecify.annotations.NullMarked;
