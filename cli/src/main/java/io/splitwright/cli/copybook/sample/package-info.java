/** Settles from data what a copybook leaves open. */
@NullMarked
package io.splitwright.cli.copybook.sample;

import org.jspecify.annotations.NullMarked;
