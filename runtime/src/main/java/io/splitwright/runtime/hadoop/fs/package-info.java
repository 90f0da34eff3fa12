/**
 * Lends Hadoop's file systems to formats.
 *
 * <p>Depends on {@code format}, {@code format.store} and {@code hadoop}.
 */
@NullMarked
package io.splitwright.runtime.hadoop.fs;

import org.jspecify.annotations.NullMarked;
