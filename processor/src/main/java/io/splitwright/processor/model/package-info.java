/**
 * What a record declares, whatever its layout.
 *
 * <p>Depends on diagnostic.
 */
@NullMarked
package io.splitwright.processor.model;

import org.jspecify.annotations.NullMarked;
