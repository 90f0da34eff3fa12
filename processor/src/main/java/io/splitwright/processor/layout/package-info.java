/**
 * Each layout annotation, as a pair of a framing and a binding.
 *
 * <p>Depends on {@code binding}, {@code binding.binary}, {@code binding.cells}, {@code binding.content},
 * {@code binding.pattern}, {@code binding.positions}, {@code binding.text}, {@code binding.variants},
 * {@code diagnostic}, {@code emit}, {@code framing}, {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.layout;

import org.jspecify.annotations.NullMarked;
