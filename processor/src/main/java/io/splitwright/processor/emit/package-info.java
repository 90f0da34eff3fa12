/**
 * From the model to source files: the parts that every layout shares.
 *
 * <p>Depends on {@code diagnostic} and {@code model}.
 */
@NullMarked
package io.splitwright.processor.emit;

import org.jspecify.annotations.NullMarked;
