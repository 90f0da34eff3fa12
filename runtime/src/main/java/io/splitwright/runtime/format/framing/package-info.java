/**
 * Framings find a record's bytes, and know nothing of its fields. Each has a package below this one.
 *
 * <p>Depends on {@code format.scan} and {@code format.sink}.
 */
@NullMarked
package io.splitwright.runtime.format.framing;

import org.jspecify.annotations.NullMarked;
