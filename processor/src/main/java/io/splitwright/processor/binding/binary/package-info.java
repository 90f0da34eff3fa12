/**
 * The parts that only a binary record has.
 *
 * <p>Depends on {@code binding}, {@code binding.positions}, {@code diagnostic}, {@code emit} and {@code model}.
 */
@NullMarked
package io.splitwright.processor.binding.binary;

import org.jspecify.annotations.NullMarked;
