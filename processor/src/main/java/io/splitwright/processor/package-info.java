/**
 * The round loop: it reads each annotated type, and emits its files if no problem was found.
 *
 * <p>Depends on {@code binding.content}, {@code diagnostic}, {@code emit}, {@code job}, {@code layout}, {@code model}
 * and {@code read}.
 */
@NullMarked
package io.splitwright.processor;

import org.jspecify.annotations.NullMarked;
