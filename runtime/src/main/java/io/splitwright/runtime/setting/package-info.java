/**
 * Job settings, and the sizes that they are written in.
 *
 * <p>Depends on no other package of the runtime.
 */
@NullMarked
package io.splitwright.runtime.setting;

import org.jspecify.annotations.NullMarked;
