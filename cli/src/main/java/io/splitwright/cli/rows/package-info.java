/** Records as text: JSON Lines, CSV, and a table for a screen. */
@NullMarked
package io.splitwright.cli.rows;

import org.jspecify.annotations.NullMarked;
