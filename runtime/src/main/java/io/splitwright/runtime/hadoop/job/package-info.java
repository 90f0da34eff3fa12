/**
 * The bases of generated mappers and reducers, and what a driver prints.
 *
 * <p>Depends on {@code format}, {@code format.listing}, {@code format.scan}, {@code format.steps},
 * {@code format.store}, {@code format.wholefile}, {@code format.wire}, {@code hadoop}, {@code hadoop.fs},
 * {@code hadoop.input}, {@code hadoop.output}, {@code hadoop.plan}, {@code hadoop.reject}, {@code hadoop.shuffle} and
 * the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.job;

import org.jspecify.annotations.NullMarked;
