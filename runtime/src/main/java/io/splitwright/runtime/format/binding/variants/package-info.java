/**
 * Several record types in one file: each has a tag, and a binding of its own.
 *
 * <p>Depends on {@code format}, {@code format.binding.cells}, {@code format.binding.positions},
 * {@code format.framing.quoted}, {@code format.partition}, {@code format.scan}, {@code format.sink},
 * {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.variants;

import org.jspecify.annotations.NullMarked;
