/**
 * What users' own code touches. The packages below this one are for generated code, and change freely.
 *
 * <p>Depends on {@code format}, {@code format.layout}, {@code format.listing}, {@code format.plain},
 * {@code format.scan}, {@code format.schema}, {@code format.steps}, {@code format.store}, {@code format.wholefile},
 * {@code hadoop}, {@code hadoop.commit}, {@code hadoop.fs}, {@code hadoop.input}, {@code hadoop.job},
 * {@code hadoop.reject} and {@code hadoop.shuffle}.
 */
@NullMarked
package io.splitwright.runtime;

import org.jspecify.annotations.NullMarked;
