/**
 * Decides which files below an input path are read.
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.store} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.listing;

import org.jspecify.annotations.NullMarked;
