/**
 * The data source's writing.
 *
 * <p>Depends on x.
 */
@NullMarked
package io.splitwright.spark.write;

import org.jspecify.annotations.NullMarked;
