package io.splitwright.formattests.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;

@WholeFileInput
@SuppressWarnings("ArrayRecordComponent") // Bytes are the content under test, and blobs are never compared.
record Blob(@FilePath String path, @Content byte[] bytes) {
    /** A file that holds its own path. */
    static Blob at(String path) {
        return of(path, path);
    }

    static Blob of(String path, String text) {
        return new Blob(path, text.getBytes(UTF_8));
    }
}
