/**
 * The binding of components to places that have a width.
 *
 * <p>Depends on {@code binding}, {@code binding.text}, {@code diagnostic}, {@code emit}, {@code model} and
 * {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.positions;

import org.jspecify.annotations.NullMarked;
