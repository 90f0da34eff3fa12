/**
 * The bytes of input files, with a short way for the local disk, where Hadoop's own way starts processes.
 *
 * <p>Depends on no other package of the runtime.
 */
@NullMarked
package io.splitwright.runtime.storage;

import org.jspecify.annotations.NullMarked;
