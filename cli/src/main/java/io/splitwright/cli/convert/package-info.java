/** The command that converts: each core makes whole pieces of the output, which one thread only joins. */
@NullMarked
package io.splitwright.cli.convert;

import org.jspecify.annotations.NullMarked;
