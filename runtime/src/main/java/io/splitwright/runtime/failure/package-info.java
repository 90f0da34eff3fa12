/**
 * Brings the cause of a failed job to its driver on the local runner, which only logs it.
 *
 * <p>Depends on no other package of the runtime.
 */
@NullMarked
package io.splitwright.runtime.failure;

import org.jspecify.annotations.NullMarked;
