/**
 * The four Hadoop base classes of all layouts that hold many records in a file. They join {@code frame} to storage,
 * compression and bad records, so that a layout supplies only a framer, a decoder and an encoder.
 *
 * <p>Depends on {@code frame}, {@code compression}, {@code signature}, {@code mapreduce}, {@code output},
 * {@code reject}, {@code split}, {@code storage}, {@code setting} and the root package.
 */
@NullMarked
package io.splitwright.runtime.splittable;

import org.jspecify.annotations.NullMarked;
