/**
 * Generated formats beside Spark's own readers, all in one warm JVM.
 *
 * <p>Depends on the harness, the public API and Spark.
 */
@NullMarked
package io.splitwright.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
