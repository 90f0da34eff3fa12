/**
 * Writes one file of many records, each whole or not at all.
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.partition}, {@code format.scan},
 * {@code format.store}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.sink;

import org.jspecify.annotations.NullMarked;
