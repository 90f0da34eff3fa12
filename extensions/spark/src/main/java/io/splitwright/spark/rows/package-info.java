/**
 * Records as Spark's rows, and rows as records.
 *
 * <p>Depends on x.
 */
@NullMarked
package io.splitwright.spark.rows;

import org.jspecify.annotations.NullMarked;
