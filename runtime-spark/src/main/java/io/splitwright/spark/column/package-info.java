/**
 * How a record's components become Spark's columns, and back. Public only for {@code io.splitwright.spark}.
 *
 * <p>Depends on the annotations, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark.column;

import org.jspecify.annotations.NullMarked;
