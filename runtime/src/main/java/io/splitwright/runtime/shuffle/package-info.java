/**
 * Records as shuffle keys and values. A key's bytes sort as its components do, so one comparison of bytes serves
 * every record. The bytes live only as long as a job: they are no storage format.
 *
 * <p>Depends on the runtime's root package.
 */
@NullMarked
package io.splitwright.runtime.shuffle;

import org.jspecify.annotations.NullMarked;
