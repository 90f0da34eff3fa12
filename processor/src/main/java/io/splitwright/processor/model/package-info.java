/**
 * What a record declares, whatever its layout.
 *
 * <p>Depends on {@code diagnostic}.
 */
@NullMarked
package io.splitwright.processor.model;

import org.jspecify.annotations.NullMarked;
