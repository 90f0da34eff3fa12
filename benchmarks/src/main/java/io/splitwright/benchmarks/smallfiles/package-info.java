/**
 * Jobs over many small files: on the local disk, on an in-process HDFS and on a simulated object store.
 *
 * <p>Depends on the harness.
 */
@NullMarked
package io.splitwright.benchmarks.smallfiles;

import org.jspecify.annotations.NullMarked;
