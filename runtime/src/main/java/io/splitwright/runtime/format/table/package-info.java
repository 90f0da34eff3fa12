/**
 * A record as a row of a table: the types that SQL engines have, and exact conversions to them and back.
 *
 * <p>Depends on {@code format}, {@code format.scan}, {@code format.schema}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.table;

import org.jspecify.annotations.NullMarked;
