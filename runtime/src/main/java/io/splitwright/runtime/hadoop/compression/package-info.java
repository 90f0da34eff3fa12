/**
 * Lends Hadoop's codecs to formats, and cuts bzip2 at its blocks.
 *
 * <p>Depends on {@code format.compression}, {@code format.source} and {@code format.store}.
 */
@NullMarked
package io.splitwright.runtime.hadoop.compression;

import org.jspecify.annotations.NullMarked;
