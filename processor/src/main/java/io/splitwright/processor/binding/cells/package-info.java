/**
 * The binding of components to cells.
 *
 * <p>Depends on {@code binding}, {@code binding.text}, {@code diagnostic}, {@code emit}, {@code model} and
 * {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.cells;

import org.jspecify.annotations.NullMarked;
