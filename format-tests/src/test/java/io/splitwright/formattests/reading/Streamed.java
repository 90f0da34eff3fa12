package io.splitwright.formattests.reading;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.runtime.FileContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Its constructor reads a file named {@code *.checked}, as one that looks for a magic number would. */
@WholeFileInput(decompress = true)
@OnBadRecord(OnBadRecord.Action.SKIP)
record Streamed(@FilePath String path, @Content FileContent content) {
    Streamed {
        if (path.endsWith(".checked")) {
            try (InputStream in = content.open()) {
                if (in.read() < 0) {
                    throw new IllegalArgumentException("it is empty");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    byte[] readAll() throws IOException {
        try (InputStream in = content.open()) {
            return in.readAllBytes();
        }
    }
}
