/** Cobrix as a peer. It runs on Spark 3.5 only, and so in a process of its own. */
@NullMarked
package io.splitwright.benchmarks.cobrix;

import org.jspecify.annotations.NullMarked;
