package io.splitwright.cookbook.files;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.ModifiedAt;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import java.time.Instant;

/** A Markdown file, compressed or not. One that is too large or is not UTF-8 is set aside. */
@WholeFileInput(include = "*.{md,md.gz}", maxFileSize = "4MiB", decompress = true)
@OnBadRecord(OnBadRecord.Action.SKIP)
public record Article(
        @FilePath String path,
        @ModifiedAt Instant edited,
        @Content String text) {}
