/**
 * Records that are whole files.
 *
 * <p>Depends on {@code format}, {@code format.archive}, {@code format.compression}, {@code format.partition},
 * {@code format.scan}, {@code format.store}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.wholefile;

import org.jspecify.annotations.NullMarked;
