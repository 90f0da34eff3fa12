/**
 * The round loop: it reads each annotated type, and emits its files if no problem was found.
 *
 * <p>May depend on any package of the processor but those of single layouts.
 */
@NullMarked
package io.splitwright.processor;

import org.jspecify.annotations.NullMarked;
