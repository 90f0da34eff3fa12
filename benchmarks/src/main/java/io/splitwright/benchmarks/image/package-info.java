/**
 * Thumbnails of large photographs.
 *
 * <p>Depends on the harness and on the image runtime.
 */
@NullMarked
package io.splitwright.benchmarks.image;

import org.jspecify.annotations.NullMarked;
