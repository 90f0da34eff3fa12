/**
 * What Spark finds by name: the data source, and the rules that bind it to a record.
 *
 * <p>Depends on {@code read}, {@code rows}, {@code write}, the runtime and Spark.
 */
@NullMarked
package io.splitwright.spark.source;

import org.jspecify.annotations.NullMarked;
