/**
 * CSV and other delimited files. {@code Grammar} gives every byte sequence one reading: {@code RowScanner} follows it
 * to find rows, and {@code CutSearch} follows it from every state at once to find the first row after a cut. {@code
 * QuickScanner} is a shortcut through ordinary rows.
 *
 * <p>Depends on the root package, {@code field}, {@code frame}, {@code splittable}, {@code reject} and {@code setting}. Only the base
 * classes of readers and writers, and their settings, know Hadoop.
 */
@NullMarked
package io.splitwright.runtime.delimited;

import org.jspecify.annotations.NullMarked;
