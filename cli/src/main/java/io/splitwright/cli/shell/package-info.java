/** What all commands share: their output, their errors and their exit codes. */
@NullMarked
package io.splitwright.cli.shell;

import org.jspecify.annotations.NullMarked;
