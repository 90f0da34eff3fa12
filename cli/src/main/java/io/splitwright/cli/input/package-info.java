/** What a command is given: a record, and files. */
@NullMarked
package io.splitwright.cli.input;

import org.jspecify.annotations.NullMarked;
