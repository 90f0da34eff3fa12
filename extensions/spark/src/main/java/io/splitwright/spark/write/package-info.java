/**
 * The data source's writing.
 *
 * <p>Depends on {@code rows}, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark.write;

import org.jspecify.annotations.NullMarked;
