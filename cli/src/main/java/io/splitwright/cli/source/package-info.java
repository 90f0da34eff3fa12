/** A record's source: a model of it, legal names, and its text as a careful person would lay it out. */
@NullMarked
package io.splitwright.cli.source;

import org.jspecify.annotations.NullMarked;
