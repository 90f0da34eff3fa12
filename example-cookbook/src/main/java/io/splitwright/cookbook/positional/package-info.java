/** Fixed-width and binary formats, whose fields are found by position. */
@NullMarked
package io.splitwright.cookbook.positional;

import org.jspecify.annotations.NullMarked;
