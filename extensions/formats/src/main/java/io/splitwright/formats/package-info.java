/** Ready framings, for {@code @FramedInput(framing = …)}. */
@NullMarked
package io.splitwright.formats;

import org.jspecify.annotations.NullMarked;
