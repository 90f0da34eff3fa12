/**
 * Binds components to columns of text that have a width.
 *
 * <p>Depends on {@code format}, {@code format.scan}, {@code format.sink}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.positions;

import org.jspecify.annotations.NullMarked;
