/**
 * What all parts of a format share. Nothing here or below imports Hadoop, so any engine can use it.
 *
 * <p>Depends on the root package.
 */
@NullMarked
package io.splitwright.runtime.format;

import org.jspecify.annotations.NullMarked;
