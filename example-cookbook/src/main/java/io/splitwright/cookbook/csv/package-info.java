/** CSV and other delimited tables. */
@NullMarked
package io.splitwright.cookbook.csv;

import org.jspecify.annotations.NullMarked;
