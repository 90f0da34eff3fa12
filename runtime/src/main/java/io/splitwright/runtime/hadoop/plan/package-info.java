/**
 * Cuts and packs the listed files into splits.
 *
 * <p>Depends on {@code format}, {@code format.archive}, {@code format.compression}, {@code format.listing},
 * {@code format.store}, {@code hadoop}, {@code hadoop.commit}, {@code hadoop.compression}, {@code hadoop.fs} and the
 * root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.plan;

import org.jspecify.annotations.NullMarked;
