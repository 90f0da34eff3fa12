/**
 * Thumbnails of large photographs, in this JVM and through the image example.
 *
 * <p>Depends on the harness and on the image runtime.
 */
@NullMarked
package io.splitwright.benchmarks.image;

import org.jspecify.annotations.NullMarked;
