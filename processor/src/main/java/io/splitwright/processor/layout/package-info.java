/**
 * What a layout gives the processor. Each layout is a package below this one, found as a service.
 *
 * <p>Depends on diagnostic, model, read and emit.
 */
@NullMarked
package io.splitwright.processor.layout;

import org.jspecify.annotations.NullMarked;
