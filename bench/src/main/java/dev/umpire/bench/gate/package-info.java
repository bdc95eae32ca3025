/**
 * The regression gate behind {@code bench/compare}: it runs the JMH benchmarks of two builds in turns and decides
 * whether one is slower. Nothing here is API; docs/benchmarks.md outlines the method.
 *
 * <p>The two forks of a round alternate on one processor ({@code Duet}, {@code Lockstep}), and up to four processors
 * run a round each. A fork gives one sample of each benchmark, the lower quartile of its iterations, because iterations
 * of one JVM share its compiled code and so understate the noise. It waits for each compilation ({@code -Xbatch}), so
 * both builds get compiled code at the same points. The estimate is a trimmed mean of the rounds' log ratios ({@code
 * Spread}). Its interval borrows up to four rounds' worth of noise from the run's median benchmark ({@code
 * SharedNoise}). That can clear a benchmark early, but only its own rounds can fail it.
 */
@NullMarked
package dev.umpire.bench.gate;

import org.jspecify.annotations.NullMarked;
