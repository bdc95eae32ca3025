/** A check as JUnit XML. */
@NullMarked
package dev.umpire.cli.xml;

import org.jspecify.annotations.NullMarked;
