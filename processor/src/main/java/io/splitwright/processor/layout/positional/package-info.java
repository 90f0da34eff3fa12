/**
 * What layouts that place fields by position share: a record as a tree of parts, the checks of widths, gaps and counts,
 * and the code that walks the parts. It is no layout itself.
 *
 * <p>Depends on diagnostic, model, read, emit and layout.text.
 */
@NullMarked
package io.splitwright.processor.layout.positional;

import org.jspecify.annotations.NullMarked;
