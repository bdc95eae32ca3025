/** Reports as plain text, and the wording that the other reports share with them. */
@NullMarked
package dev.umpire.cli.text;

import org.jspecify.annotations.NullMarked;
