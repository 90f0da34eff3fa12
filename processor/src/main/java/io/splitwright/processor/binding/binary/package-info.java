/**
 * The parts that only a binary record has.
 *
 * <p>Depends on {@code binding}, {@code binding.positions}, {@code diagnostic}, {@code emit}, {@code model} and
 * {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.binary;

import org.jspecify.annotations.NullMarked;
