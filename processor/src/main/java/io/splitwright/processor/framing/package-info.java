/**
 * Reads how a declaration's records are found.
 *
 * <p>Depends on {@code diagnostic}, {@code emit}, {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.framing;

import org.jspecify.annotations.NullMarked;
