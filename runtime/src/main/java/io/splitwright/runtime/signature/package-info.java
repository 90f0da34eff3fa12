/**
 * Tells compressed files, archives and other containers from plain data, by their first bytes and their names.
 *
 * <p>Depends on no other package of the runtime, and on nothing of Hadoop.
 */
@NullMarked
package io.splitwright.runtime.signature;

import org.jspecify.annotations.NullMarked;
