/** Formats in which one file is one record. */
@NullMarked
package io.splitwright.cookbook.files;

import org.jspecify.annotations.NullMarked;
