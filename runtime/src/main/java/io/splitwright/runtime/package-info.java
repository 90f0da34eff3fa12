/**
 * What users' own code touches. The packages below this one are for generated code, and change freely.
 *
 * <p>Depends on {@code format.layout}, {@code format.listing}, {@code format.plain}, {@code format.scan},
 * {@code format.schema}, {@code format.store}, {@code hadoop.commit}, {@code hadoop.fs}, {@code hadoop.input},
 * {@code hadoop.job} and {@code hadoop.reject}.
 */
@NullMarked
package io.splitwright.runtime;

import org.jspecify.annotations.NullMarked;
