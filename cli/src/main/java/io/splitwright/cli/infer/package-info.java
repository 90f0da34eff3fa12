/** The command {@code infer}, and how it finds the layout of delimited files. */
@NullMarked
package io.splitwright.cli.infer;

import org.jspecify.annotations.NullMarked;
