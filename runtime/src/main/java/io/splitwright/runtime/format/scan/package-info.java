/**
 * The cursor that every engine reads through: the window, the limits and the policy for bad records. It holds the one
 * law of splitting: <b>a record belongs to the piece in which its first byte lies</b> (see {@link
 * io.splitwright.runtime.format.scan.RecordScanner}).
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.source}, {@code format.store},
 * {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.scan;

import org.jspecify.annotations.NullMarked;
