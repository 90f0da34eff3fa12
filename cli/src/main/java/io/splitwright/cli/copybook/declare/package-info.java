/** Turns a copybook's layout into a record's source. */
@NullMarked
package io.splitwright.cli.copybook.declare;

import org.jspecify.annotations.NullMarked;
