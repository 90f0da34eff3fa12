/**
 * The layout of {@code @BinaryInput}: measuring records, reading and writing their numbers, and file headers.
 *
 * <p>Depends on {@code column}, {@code field}, {@code frame}, {@code splittable}, {@code reject} and the root package.
 */
@NullMarked
package io.splitwright.runtime.binary;

import org.jspecify.annotations.NullMarked;
