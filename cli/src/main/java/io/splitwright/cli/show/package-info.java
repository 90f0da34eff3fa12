/** The commands that show records and splits. */
@NullMarked
package io.splitwright.cli.show;

import org.jspecify.annotations.NullMarked;
