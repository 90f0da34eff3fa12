/**
 * Binds components to the named groups of a regular expression.
 *
 * <p>Depends on {@code format}, {@code format.scan}, {@code format.sink}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.binding.pattern;

import org.jspecify.annotations.NullMarked;
