/**
 * Files and folders, as an engine lends them, and their form on a local disk.
 *
 * <p>Depends on no other package.
 */
@NullMarked
package io.splitwright.runtime.format.store;

import org.jspecify.annotations.NullMarked;
