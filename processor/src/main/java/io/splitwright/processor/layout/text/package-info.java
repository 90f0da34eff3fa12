/**
 * What layouts that store fields as text share: the checks of a field's type and date pattern, and the calls into
 * {@code runtime.field} that parse and print it.
 *
 * <p>Depends on the processor's model, reading, diagnostics and emitting, and on no layout.
 */
@NullMarked
package io.splitwright.processor.layout.text;

import org.jspecify.annotations.NullMarked;
