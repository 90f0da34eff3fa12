/**
 * Tells compressed files and containers by their names and their first bytes.
 *
 * <p>Depends on no other package.
 */
@NullMarked
package io.splitwright.runtime.format.compression;

import org.jspecify.annotations.NullMarked;
