/**
 * Binds one component to all of a payload.
 *
 * <p>Depends on {@code format}, {@code format.scan}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.content;

import org.jspecify.annotations.NullMarked;
