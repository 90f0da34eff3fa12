/**
 * What generated mappers, reducers, drivers and {@code Jobs} classes stand on.
 *
 * <p>May depend on any package of the runtime but those of single layouts.
 */
@NullMarked
package io.splitwright.runtime.job;

import org.jspecify.annotations.NullMarked;
