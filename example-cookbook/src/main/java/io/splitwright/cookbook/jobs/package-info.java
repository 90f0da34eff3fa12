/**
 * The jobs that the docs show.
 *
 * <p>Depends on the public API alone.
 */
@NullMarked
package io.splitwright.cookbook.jobs;

import org.jspecify.annotations.NullMarked;
