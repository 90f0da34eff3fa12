/**
 * The {@code @FramedInput} layout.
 *
 * <p>Depends on layout, layout.splittable, diagnostic, model, read and emit.
 */
@NullMarked
package io.splitwright.processor.layout.framed;

import org.jspecify.annotations.NullMarked;
