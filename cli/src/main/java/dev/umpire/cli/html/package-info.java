/** A check as one HTML page, with pictures. */
@NullMarked
package dev.umpire.cli.html;

import org.jspecify.annotations.NullMarked;
