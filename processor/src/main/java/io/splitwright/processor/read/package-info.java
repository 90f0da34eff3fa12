/**
 * From the compiler's elements to the model, with the checks that every layout shares.
 *
 * <p>Depends on {@code diagnostic} and {@code model}.
 */
@NullMarked
package io.splitwright.processor.read;

import org.jspecify.annotations.NullMarked;
