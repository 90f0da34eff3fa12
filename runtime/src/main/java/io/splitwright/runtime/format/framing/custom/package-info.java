/**
 * Records that a user's own framing finds.
 *
 * <p>Depends on {@code format}, {@code format.framing}, {@code format.scan}, {@code format.sink}, {@code format.text}
 * and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.custom;

import org.jspecify.annotations.NullMarked;
