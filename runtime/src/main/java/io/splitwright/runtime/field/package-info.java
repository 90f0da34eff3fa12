/**
 * Fields as text: {@link io.splitwright.runtime.field.TextField} parses a value from a range of bytes, and
 * {@link io.splitwright.runtime.field.FieldPrinter} prints it so that it parses back equal. Generated code calls them;
 * finding, quoting and padding fields is left to each layout.
 *
 * <p>Depends on the runtime's root package alone, and not on Hadoop.
 */
@NullMarked
package io.splitwright.runtime.field;

import org.jspecify.annotations.NullMarked;
