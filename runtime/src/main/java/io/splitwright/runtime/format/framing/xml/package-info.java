/**
 * The elements of one name in an XML file.
 *
 * <p>Depends on {@code format}, {@code format.framing}, {@code format.scan}, {@code format.sink}, {@code format.text}
 * and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.framing.xml;

import org.jspecify.annotations.NullMarked;
