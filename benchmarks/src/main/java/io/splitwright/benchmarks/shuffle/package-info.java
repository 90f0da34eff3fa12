/**
 * Sorting record keys in the shuffle.
 *
 * <p>Depends on harness.
 */
@NullMarked
package io.splitwright.benchmarks.shuffle;

import org.jspecify.annotations.NullMarked;
