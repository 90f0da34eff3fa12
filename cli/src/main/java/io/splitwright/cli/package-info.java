/** The command line. Each command has a package below this one. */
@NullMarked
package io.splitwright.cli;

import org.jspecify.annotations.NullMarked;
