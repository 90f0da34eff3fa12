/**
 * The lines of {@code _rejected/}, as the input of a later reader.
 *
 * <p>Depends on {@code format}, {@code format.archive}, {@code format.compression}, {@code format.listing},
 * {@code format.scan}, {@code format.store} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.rejected;

import org.jspecify.annotations.NullMarked;
