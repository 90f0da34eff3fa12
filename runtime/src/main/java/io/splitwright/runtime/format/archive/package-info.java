/**
 * The members of zip and tar files, as files.
 *
 * <p>Depends on {@code format.compression}, {@code format.listing}, {@code format.scan}, {@code format.source},
 * {@code format.store} and the root package.
 */
@NullMarked
package io.splitwright.runtime.format.archive;

import org.jspecify.annotations.NullMarked;
