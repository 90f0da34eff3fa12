/**
 * Decompresses through Hadoop's codecs, and adds the checks that they lack: several take a file that is cut off, or a
 * storage error, for the end of the data.
 *
 * <p>Depends on {@code signature}.
 */
@NullMarked
package io.splitwright.runtime.compression;

import org.jspecify.annotations.NullMarked;
