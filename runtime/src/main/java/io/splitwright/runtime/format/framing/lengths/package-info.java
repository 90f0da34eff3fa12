/**
 * Records of a fixed length, or behind a length prefix.
 *
 * <p>Depends on {@code format}, {@code format.framing}, {@code format.scan}, {@code format.sink} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.lengths;

import org.jspecify.annotations.NullMarked;
