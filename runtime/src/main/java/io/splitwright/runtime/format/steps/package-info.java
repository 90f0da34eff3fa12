/**
 * A job's steps as a value, and the way of each record and group through them, on any engine.
 *
 * <p>Depends on {@code format.scan}, {@code format.schema}, {@code format.table}, {@code format.wire} and the root
 * package.
 */
@NullMarked
package io.splitwright.runtime.format.steps;

import org.jspecify.annotations.NullMarked;
