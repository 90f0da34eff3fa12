/**
 * Binds components to binary numbers, packed decimals and runs of bytes.
 *
 * <p>Depends on {@code format}, {@code format.binding.positions}, {@code format.scan}, {@code format.sink},
 * {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.binary;

import org.jspecify.annotations.NullMarked;
