/**
 * What layouts that store fields as text share: the checks of a field's type and date pattern, and the calls into
 * {@code runtime.field} that parse and print it.
 *
 * <p>Depends on diagnostic, model, read and emit.
 */
@NullMarked
package io.splitwright.processor.layout.text;

import org.jspecify.annotations.NullMarked;
