/**
 * Bytes in and out of a file system, with a short way for the local disk, where Hadoop's own way starts processes.
 *
 * <p>May depend on the root package and {@code setting}.
 */
@NullMarked
package io.splitwright.runtime.storage;

import org.jspecify.annotations.NullMarked;
