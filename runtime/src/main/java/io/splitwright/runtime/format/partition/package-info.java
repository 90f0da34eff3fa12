/**
 * Components that stand in the names of folders, as in {@code year=2024/}.
 *
 * <p>Depends on {@code format.store}, {@code format.text} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.partition;

import org.jspecify.annotations.NullMarked;
