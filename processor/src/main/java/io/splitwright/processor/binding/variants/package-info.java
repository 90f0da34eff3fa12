/**
 * The binding of a sealed interface, from those of its records.
 *
 * <p>Depends on {@code binding}, {@code binding.cells}, {@code binding.positions}, {@code diagnostic}, {@code emit},
 * {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.variants;

import org.jspecify.annotations.NullMarked;
