/**
 * Writing a task's files and committing them, for every layout: no name is taken twice, and a job that fails leaves
 * no data file.
 *
 * <p>Depends on the root package, {@code setting}, {@code storage}, {@code directory} and {@code reject}.
 */
@NullMarked
package io.splitwright.runtime.output;

import org.jspecify.annotations.NullMarked;
