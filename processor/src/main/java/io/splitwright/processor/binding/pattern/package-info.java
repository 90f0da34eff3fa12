/**
 * The binding of components to the named groups of a regular expression.
 *
 * <p>Depends on {@code binding}, {@code binding.text}, {@code emit} and {@code model}.
 */
@NullMarked
package io.splitwright.processor.binding.pattern;

import org.jspecify.annotations.NullMarked;
