/** The regression gate behind {@code bench/compare}: it runs the JMH benchmarks of two builds in turns and decides whether one is slower. Nothing here is API; docs/benchmarks.md describes the method. */
@NullMarked
package dev.umpire.bench.gate;

import org.jspecify.annotations.NullMarked;
