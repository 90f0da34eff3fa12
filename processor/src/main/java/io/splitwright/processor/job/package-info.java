/**
 * The mapper, the reducer and the driver of a {@code @FormatJob}.
 *
 * <p>Depends on {@code diagnostic}, {@code emit}, {@code layout}, {@code model} and {@code read}.
 */
@NullMarked
package io.splitwright.processor.job;

import org.jspecify.annotations.NullMarked;
