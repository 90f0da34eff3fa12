/**
 * The layout of {@code @BinaryInput}.
 *
 * <p>Depends on diagnostic, model, read, emit, layout, layout.positional and layout.splittable.
 */
@NullMarked
package io.splitwright.processor.layout.binary;

import org.jspecify.annotations.NullMarked;
