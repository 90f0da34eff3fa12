/**
 * Records that begin at a marked line.
 *
 * <p>Depends on {@code format}, {@code format.framing}, {@code format.framing.lines}, {@code format.scan},
 * {@code format.sink}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.markers;

import org.jspecify.annotations.NullMarked;
