/**
 * Runs Hadoop's chains of mappers on records.
 *
 * <p>Depends on {@code hadoop.fs} and the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.chain;

import org.jspecify.annotations.NullMarked;
