/**
 * Joins a framing and a binding into the layout that a format has.
 *
 * <p>Depends on {@code format}, {@code format.binding.binary}, {@code format.binding.cells},
 * {@code format.binding.content}, {@code format.binding.positions}, {@code format.binding.variants},
 * {@code format.compression}, {@code format.framing}, {@code format.framing.custom}, {@code format.framing.header},
 * {@code format.framing.lengths}, {@code format.framing.lines}, {@code format.framing.markers},
 * {@code format.framing.quoted}, {@code format.framing.terminators}, {@code format.framing.xml},
 * {@code format.listing}, {@code format.partition}, {@code format.scan}, {@code format.sink}, {@code format.source},
 * {@code format.wholefile} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.layout;

import org.jspecify.annotations.NullMarked;
