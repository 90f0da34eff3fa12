/**
 * What the input formats and the readers of all layouts share.
 *
 * <p>Depends on the root package, {@code setting}, {@code storage}, {@code compression}, {@code split},
 * {@code reject} and {@code output}.
 */
@NullMarked
package io.splitwright.runtime.mapreduce;

import org.jspecify.annotations.NullMarked;
