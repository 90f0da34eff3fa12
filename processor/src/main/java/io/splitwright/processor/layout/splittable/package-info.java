/**
 * What the layouts with many records in a file share. It is no layout itself.
 *
 * <p>Depends on diagnostic, model, read and emit.
 */
@NullMarked
package io.splitwright.processor.layout.splittable;

import org.jspecify.annotations.NullMarked;
