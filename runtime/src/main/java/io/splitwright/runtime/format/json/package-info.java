/**
 * A record as one line of JSON, and back.
 *
 * <p>Depends on {@code format.schema}, {@code format.table} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.json;

import org.jspecify.annotations.NullMarked;
