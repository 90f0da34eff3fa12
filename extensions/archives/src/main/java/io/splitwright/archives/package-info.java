/**
 * Zip, tar, Zstandard, xz, LZ4 and bzip2, through Commons Compress. A cluster puts Hadoop's copy of that first on the
 * class path, so only what its version 1.21 has is called.
 *
 * <p>Depends on the runtime and the libraries of the codecs.
 */
@NullMarked
package io.splitwright.archives;

import org.jspecify.annotations.NullMarked;
