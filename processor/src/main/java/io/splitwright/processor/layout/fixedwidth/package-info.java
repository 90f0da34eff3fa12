/**
 * The layout of {@code @FixedWidthInput}.
 *
 * <p>Depends on diagnostic, model, read, emit, layout, layout.positional and layout.splittable.
 */
@NullMarked
package io.splitwright.processor.layout.fixedwidth;

import org.jspecify.annotations.NullMarked;
