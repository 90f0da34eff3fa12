/** Lines of text, read as strings. */
@NullMarked
package io.splitwright.benchmarks.lines;

import org.jspecify.annotations.NullMarked;
