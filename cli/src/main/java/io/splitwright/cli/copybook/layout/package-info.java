/** Where a copybook's fields lie and how they are stored, and the choices that it leaves open. */
@NullMarked
package io.splitwright.cli.copybook.layout;

import org.jspecify.annotations.NullMarked;
