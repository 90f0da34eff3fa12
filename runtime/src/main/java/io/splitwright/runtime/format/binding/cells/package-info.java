/**
 * Binds components to the cells of a row, by name or by place.
 *
 * <p>Depends on {@code format}, {@code format.framing.lines}, {@code format.framing.quoted}, {@code format.scan},
 * {@code format.sink}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.cells;

import org.jspecify.annotations.NullMarked;
