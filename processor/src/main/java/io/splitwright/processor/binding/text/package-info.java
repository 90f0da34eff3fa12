/**
 * What all fields that are text share.
 *
 * <p>Depends on {@code diagnostic}, {@code emit}, {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.binding.text;

import org.jspecify.annotations.NullMarked;
