package io.splitwright.benchmarks.smallfiles;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;

/** Our side of every comparison, with all defaults. */
@WholeFileInput
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record SmallFile(@FilePath String path, @Content byte[] bytes) {}
