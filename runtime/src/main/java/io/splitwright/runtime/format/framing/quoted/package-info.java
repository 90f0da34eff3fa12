/**
 * Rows whose quoted cells may hold line breaks, and the search for the first one after a cut.
 *
 * <p>Depends on {@code format}, {@code format.scan}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.quoted;

import org.jspecify.annotations.NullMarked;
