package io.splitwright.formattests.reading;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;

@WholeFileInput(maxFileSize = "1KiB", decompress = true)
@OnBadRecord(OnBadRecord.Action.SKIP)
record Note(@FilePath String path, @Content String text) {
    Note {
        if (text.startsWith("spam")) {
            throw new IllegalArgumentException("it is spam");
        }
    }
}
