/**
 * Runs each {@link io.splitwright.benchmarks.harness.Workload}: makes its data, times its contenders in turn, checks
 * that they agree, and prints the figures.
 *
 * <p>Depends on JMH, picocli and Hadoop's file utilities, and on no workload.
 */
@NullMarked
package io.splitwright.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
