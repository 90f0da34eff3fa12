/**
 * The {@code @FramedInput} layout: payloads that are told apart by line ends, a terminator, a start marker, a length
 * prefix or the user's own framing.
 *
 * <p>Depends on {@code frame}, {@code splittable}, {@code reject}, {@code setting} and the root package.
 */
@NullMarked
package io.splitwright.runtime.framed;

import org.jspecify.annotations.NullMarked;
