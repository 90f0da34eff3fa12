package io.splitwright.runtime.reject;

import org.jspecify.annotations.Nullable;

/**
 * Where a record came from.
 *
 * @param bytes the record as it stood in the file; none for a whole file, which its path identifies
 */
@SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to their line, and is never compared.
public record Origin(String file, long offset, byte @Nullable [] bytes) {}
