/** Reads a copybook's text into a tree of entries. */
@NullMarked
package io.splitwright.cli.copybook.syntax;

import org.jspecify.annotations.NullMarked;
