/**
 * The reference pipeline. {@link io.splitwright.example.image.Photo} and {@link io.splitwright.example.image.Convert}
 * are the job, {@code Style} is what it does to a picture, and {@code Main} its command line.
 */
@NullMarked
package io.splitwright.example.image;

import org.jspecify.annotations.NullMarked;
