/**
 * The data source's reading: which files, their partition columns, and the records of each piece.
 *
 * <p>Depends on {@code rows}, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark.read;

import org.jspecify.annotations.NullMarked;
