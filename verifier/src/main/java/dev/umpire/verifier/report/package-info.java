/** The lines of text that report a result, for the terminal, the page and JUnit alike. */
@NullMarked
package dev.umpire.verifier.report;

import org.jspecify.annotations.NullMarked;
