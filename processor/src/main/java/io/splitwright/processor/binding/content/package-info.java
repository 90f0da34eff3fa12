/**
 * The binding of one component to a payload or a file.
 *
 * <p>Depends on {@code binding}, {@code diagnostic}, {@code emit}, {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.content;

import org.jspecify.annotations.NullMarked;
