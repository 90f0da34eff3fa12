/**
 * From input paths to splits: list, cut, pack. Planning reads no file content.
 *
 * <p>Depends on the root package, {@code setting}, {@code signature}, {@code compression} and {@code storage}.
 */
@NullMarked
package io.splitwright.runtime.split;

import org.jspecify.annotations.NullMarked;
