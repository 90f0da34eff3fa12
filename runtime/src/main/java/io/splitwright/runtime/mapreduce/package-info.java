/**
 * What the input formats and the readers of all layouts share.
 *
 * <p>Depends on the root package, {@code setting}, {@code storage}, {@code split} and {@code reject}.
 */
@NullMarked
package io.splitwright.runtime.mapreduce;

import org.jspecify.annotations.NullMarked;
