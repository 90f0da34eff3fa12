/** Typed CSV, read and written. */
@NullMarked
package io.splitwright.benchmarks.csv;

import org.jspecify.annotations.NullMarked;
