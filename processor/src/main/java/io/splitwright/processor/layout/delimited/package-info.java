/**
 * The layout of {@code @DelimitedInput}.
 *
 * <p>Depends on diagnostic, model, read, emit and what layouts share, and on no other layout.
 */
@NullMarked
package io.splitwright.processor.layout.delimited;

import org.jspecify.annotations.NullMarked;
