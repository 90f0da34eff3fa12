/**
 * Finds the bytes of records in a stream, and collects them for writing. It holds the one law of splitting: <b>a record
 * belongs to the piece in which its first byte lies</b> (see {@link io.splitwright.runtime.frame.RecordScanner}).
 *
 * <p>Depends on {@code signature} and the root package, and on nothing of Hadoop.
 */
@NullMarked
package io.splitwright.runtime.frame;

import org.jspecify.annotations.NullMarked;
