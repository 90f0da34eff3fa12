/**
 * Keeps skipped records, and judges their share across a job's tasks.
 *
 * <p>Depends on {@code format}, {@code format.layout}, {@code format.listing}, {@code format.rejected},
 * {@code format.scan}, {@code format.sink}, {@code format.store}, {@code hadoop}, {@code hadoop.fs} and the root
 * package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.reject;

import org.jspecify.annotations.NullMarked;
