/**
 * The bases of generated input formats and record readers.
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.listing}, {@code format.rejected},
 * {@code format.scan}, {@code format.source}, {@code format.store}, {@code hadoop}, {@code hadoop.commit},
 * {@code hadoop.compression}, {@code hadoop.fs}, {@code hadoop.output}, {@code hadoop.plan}, {@code hadoop.reject},
 * {@code hadoop.shuffle} and the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.input;

import org.jspecify.annotations.NullMarked;
