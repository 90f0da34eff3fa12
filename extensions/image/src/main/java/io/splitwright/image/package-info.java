/**
 * Image content: decoding by content, upright and in sRGB, and encoding by a file's name.
 *
 * <p>Depends on the runtime's root and setting packages, ImageIO, TwelveMonkeys and metadata-extractor, and
 * optionally on Leptonica.
 */
@NullMarked
package io.splitwright.image;

import org.jspecify.annotations.NullMarked;
