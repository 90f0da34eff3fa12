package io.splitwright.runtime.format.compression;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Refuses a name that asks for a codec which is not at hand, so that the file is not taken for plain data. */
public record MissingCodec(String extension) implements Codec {
    @Override
    public InputStream open(InputStream file) throws IOException {
        throw missing();
    }

    @Override
    public OutputStream create(OutputStream file) throws IOException {
        throw missing();
    }

    @Override
    public boolean isStandIn() {
        return true;
    }

    private MissingCodecException missing() {
        boolean inLibrary = FileKind.named(extension)
                .filter(ArchiveLibrary.CODECS::contains)
                .isPresent();
        return new MissingCodecException(
                "there is no codec for " + extension + " files. "
                        + (inLibrary ? ArchiveLibrary.ADVICE : "Only Hadoop has one: use a job, or gzip"),
                null);
    }
}
