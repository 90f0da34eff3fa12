/**
 * The layout of {@code @DelimitedInput}.
 *
 * <p>Depends on diagnostic, model, read, emit, layout, layout.splittable and layout.text.
 */
@NullMarked
package io.splitwright.processor.layout.delimited;

import org.jspecify.annotations.NullMarked;
