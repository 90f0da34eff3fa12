/**
 * The engine for Hadoop, and its view of a job's settings.
 *
 * <p>Depends on the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop;

import org.jspecify.annotations.NullMarked;
