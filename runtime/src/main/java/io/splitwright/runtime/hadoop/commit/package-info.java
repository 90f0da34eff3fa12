/**
 * Makes a job's files appear all together or not at all, with no name taken twice.
 *
 * <p>Depends on {@code format}, {@code format.listing}, {@code format.store}, {@code format.wholefile}, {@code hadoop},
 * {@code hadoop.fs}, {@code hadoop.reject} and the root package.
 */
@NullMarked
package io.splitwright.runtime.hadoop.commit;

import org.jspecify.annotations.NullMarked;
