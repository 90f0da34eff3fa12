/**
 * Formats on Spark: {@link io.splitwright.spark.SparkFormat} reads and writes RDDs and DataFrames, and
 * {@link io.splitwright.spark.RecordSerializer} moves records that are not {@code Serializable}.
 *
 * <p>Depends on {@code rows}, {@code source}, {@code write}, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark;

import org.jspecify.annotations.NullMarked;
