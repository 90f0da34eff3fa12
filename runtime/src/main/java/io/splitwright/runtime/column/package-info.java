/**
 * Text in a field of a set width, which fixed-width and binary records share: padding, alignment, implied decimals and
 * punched signs. The values themselves are parsed and printed by {@code field}.
 *
 * <p>Depends on {@code field}, {@code frame} and the root package, and on nothing of Hadoop.
 */
@NullMarked
package io.splitwright.runtime.column;

import org.jspecify.annotations.NullMarked;
