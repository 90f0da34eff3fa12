package io.splitwright.hive.mapred;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.Sizes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Turns a {@code FileContent} into the bytes of a column or a line, and back. */
final class LoadedContent implements ContentCodec<FileContent> {
    private static final int MOST_BYTES = 256 << 20;

    @Override
    public byte[] encode(FileContent content) throws IOException {
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes(MOST_BYTES);
            if (in.read() >= 0) {
                throw new IOException(content.location() + " has over " + Sizes.format(MOST_BYTES)
                        + ", which is too much for one value");
            }
            return bytes;
        }
    }

    @Override
    public FileContent decode(byte[] bytes) {
        return new FileContent() {
            @Override
            public String location() {
                return "";
            }

            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        };
    }
}
