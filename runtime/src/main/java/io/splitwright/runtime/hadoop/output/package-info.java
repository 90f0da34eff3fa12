/**
 * The bases of generated output formats and record writers.
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.layout}, {@code format.listing},
 * {@code format.sink}, {@code format.store}, {@code format.wholefile}, {@code hadoop}, {@code hadoop.commit},
 * {@code hadoop.compression}, {@code hadoop.fs}, {@code hadoop.shuffle} and the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.output;

import org.jspecify.annotations.NullMarked;
