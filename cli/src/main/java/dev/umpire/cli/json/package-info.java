/** Reports as JSON. */
@NullMarked
package dev.umpire.cli.json;

import org.jspecify.annotations.NullMarked;
