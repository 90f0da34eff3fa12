/**
 * From the model to source files: the parts that every layout shares.
 *
 * <p>Depends on diagnostic and model.
 */
@NullMarked
package io.splitwright.processor.emit;

import org.jspecify.annotations.NullMarked;
