/** The commands that start a Maven project. Its templates are the resources of this package. */
@NullMarked
package io.splitwright.cli.project;

import org.jspecify.annotations.NullMarked;
