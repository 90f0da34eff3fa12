package io.splitwright.formattests.reading;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.ModifiedAt;
import io.splitwright.annotations.WholeFileInput;
import java.time.Instant;

@WholeFileInput
@SuppressWarnings("ArrayRecordComponent") // The tests compare the arrays themselves.
record Blob(
        @FilePath String path,
        @FileSize long size,
        @ModifiedAt Instant modifiedAt,
        @Content byte[] bytes) {}
