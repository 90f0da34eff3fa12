/**
 * The layout of {@code @WholeFileInput}.
 *
 * <p>Depends on diagnostic, model, read, emit and layout.
 */
@NullMarked
package io.splitwright.processor.layout.wholefile;

import org.jspecify.annotations.NullMarked;
