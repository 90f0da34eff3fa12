/** The command {@code check}: it finds every bad cell, and the declaration that would read it. */
@NullMarked
package io.splitwright.cli.check;

import org.jspecify.annotations.NullMarked;
