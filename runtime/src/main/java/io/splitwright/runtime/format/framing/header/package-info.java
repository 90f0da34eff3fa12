/**
 * What stands before a file's first frame.
 *
 * <p>Depends on {@code format.framing}, {@code format.framing.lines}, {@code format.scan}, {@code format.sink},
 * {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.header;

import org.jspecify.annotations.NullMarked;
