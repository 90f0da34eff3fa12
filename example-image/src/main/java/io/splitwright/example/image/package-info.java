/**
 * The reference pipeline. {@link io.splitwright.example.image.Photo} and {@link io.splitwright.example.image.Convert}
 * are the whole job; the rest is its command line.
 */
@NullMarked
package io.splitwright.example.image;

import org.jspecify.annotations.NullMarked;
