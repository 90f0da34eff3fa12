/**
 * The engine for plain Java, behind {@code XFiles}.
 *
 * <p>Depends on {@code format.archive}, {@code format.compression}, {@code format.layout}, {@code format.listing},
 * {@code format.rejected}, {@code format.scan}, {@code format.sink}, {@code format.source}, {@code format.store},
 * {@code format.wholefile} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.plain;

import org.jspecify.annotations.NullMarked;
