/** Tables as CSV that is safe to open in a spreadsheet. */
@NullMarked
package dev.umpire.cli.csv;

import org.jspecify.annotations.NullMarked;
