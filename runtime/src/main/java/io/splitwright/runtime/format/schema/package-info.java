/**
 * A record's components, with their logical types and accessors. Engines take their own types from it.
 *
 * <p>Depends on the root package.
 */
@NullMarked
package io.splitwright.runtime.format.schema;

import org.jspecify.annotations.NullMarked;
