/**
 * Creates, moves and deletes files below one directory, by relative names that are taken literally.
 *
 * <p>Depends on {@code storage}.
 */
@NullMarked
package io.splitwright.runtime.directory;

import org.jspecify.annotations.NullMarked;
