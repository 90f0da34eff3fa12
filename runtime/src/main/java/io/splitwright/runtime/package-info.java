/**
 * What users' own code touches. The packages below this one are for generated code, and change freely.
 *
 * <p>Depends on no other package of the runtime.
 */
@NullMarked
package io.splitwright.runtime;

import org.jspecify.annotations.NullMarked;
