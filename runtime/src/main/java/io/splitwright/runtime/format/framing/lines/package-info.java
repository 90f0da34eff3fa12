/**
 * Records that end with their line.
 *
 * <p>Depends on {@code format}, {@code format.framing}, {@code format.scan}, {@code format.sink}, {@code format.text}
 * and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.lines;

import org.jspecify.annotations.NullMarked;
