/**
 * What annotated records add to a build.
 *
 * <p>Depends on harness.
 */
@NullMarked
package io.splitwright.benchmarks.compile;

import org.jspecify.annotations.NullMarked;
