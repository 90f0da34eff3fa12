/**
 * A piece's bytes, decompressed, and in a charset that can be scanned.
 *
 * <p>Depends on {@code format}, {@code format.compression}, {@code format.store} and {@code format.text}.
 */
@NullMarked
package io.splitwright.runtime.format.source;

import org.jspecify.annotations.NullMarked;
