/**
 * The catalogue of compile errors, and the report that collects them as data.
 *
 * <p>Depends on no other package.
 */
@NullMarked
package io.splitwright.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
