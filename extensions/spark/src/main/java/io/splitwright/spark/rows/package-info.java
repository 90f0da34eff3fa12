/**
 * Records as Spark's rows, and rows as records.
 *
 * <p>Depends on the annotations, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark.rows;

import org.jspecify.annotations.NullMarked;
