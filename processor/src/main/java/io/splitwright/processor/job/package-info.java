/**
 * The mapper, the reducer and the driver of a {@code @FormatJob}.
 *
 * <p>Depends on diagnostic, model, read, emit and layout.
 */
@NullMarked
package io.splitwright.processor.job;

import org.jspecify.annotations.NullMarked;
