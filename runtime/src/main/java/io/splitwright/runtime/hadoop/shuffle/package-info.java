/**
 * Hadoop's serialization, order and partitions for records.
 *
 * <p>Depends on {@code format.schema}, {@code format.steps}, {@code format.store}, {@code format.text},
 * {@code format.wholefile}, {@code format.wire}, {@code hadoop}, {@code hadoop.chain}, {@code hadoop.compression},
 * {@code hadoop.fs} and the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.shuffle;

import org.jspecify.annotations.NullMarked;
