/** Benchmarks of reading a judge's input. */
@NullMarked
package dev.umpire.bench.layout;

import org.jspecify.annotations.NullMarked;
