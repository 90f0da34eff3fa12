/**
 * What happens to a bad record: the task fails, or the record is counted and kept as a line of JSON.
 *
 * <p>Depends on the root package, {@code setting}, {@code storage} and {@code directory}.
 */
@NullMarked
package io.splitwright.runtime.reject;

import org.jspecify.annotations.NullMarked;
