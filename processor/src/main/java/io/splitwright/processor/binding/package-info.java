/**
 * How a record's bytes become its components, and back. Each binding has a package below this one.
 *
 * <p>Depends on {@code binding.text}, {@code emit} and {@code model}.
 */
@NullMarked
package io.splitwright.processor.binding;

import org.jspecify.annotations.NullMarked;
