/** Finds the type and the spelling that read all cells of a column, by trying the runtime's own parsers on them. */
@NullMarked
package io.splitwright.cli.columns;

import org.jspecify.annotations.NullMarked;
