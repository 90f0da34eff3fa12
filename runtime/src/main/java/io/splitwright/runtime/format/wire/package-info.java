/**
 * The bytes of a record in a shuffle, which sort as the record does. They are never stored.
 *
 * <p>Depends on {@code format.schema}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.wire;

import org.jspecify.annotations.NullMarked;
