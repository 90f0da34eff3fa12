/**
 * Fields as text: charsets, numbers, dates, and how a file spells them.
 *
 * <p>Depends on {@code format} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.text;

import org.jspecify.annotations.NullMarked;
