/** What {@code infer} does with a COBOL copybook: its options, and the steps in the packages below. */
@NullMarked
package io.splitwright.cli.copybook;

import org.jspecify.annotations.NullMarked;
