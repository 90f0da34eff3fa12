/** Fixed-length binary records, against {@code FixedLengthInputFormat}. */
@NullMarked
package io.splitwright.benchmarks.binary;

import org.jspecify.annotations.NullMarked;
