/**
 * The layout of {@code @FixedWidthInput}: finding lines or runs of characters, and walking their fields.
 *
 * <p>Depends on {@code column}, {@code field}, {@code frame}, {@code splittable}, {@code reject} and the root package.
 */
@NullMarked
package io.splitwright.runtime.fixedwidth;

import org.jspecify.annotations.NullMarked;
