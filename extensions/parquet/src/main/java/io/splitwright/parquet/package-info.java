/** Writes records as Parquet. {@link io.splitwright.parquet.ParquetFormat} is the way in, and needs no Hadoop. */
@NullMarked
package io.splitwright.parquet;

import org.jspecify.annotations.NullMarked;
