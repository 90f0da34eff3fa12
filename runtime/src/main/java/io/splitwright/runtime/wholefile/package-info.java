/**
 * The layout in which one file is one record: the base classes of its generated formats, readers and writers.
 *
 * <p>Depends on the root package, {@code setting}, {@code storage}, {@code compression}, {@code signature},
 * {@code split}, {@code reject}, {@code mapreduce} and {@code output}.
 */
@NullMarked
package io.splitwright.runtime.wholefile;

import org.jspecify.annotations.NullMarked;
