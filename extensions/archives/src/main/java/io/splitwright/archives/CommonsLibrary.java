package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.channels.SeekableByteChannel;
import java.util.Objects;

/** The service that the runtime looks for. */
public final class CommonsLibrary implements ArchiveLibrary {
    public CommonsLibrary() {}

    @Override
    public Codec codec(FileKind kind) {
        return new ToolCodec(kind);
    }

    @Override
    public Reader readTar(InputStream data) {
        return new TarReader(data);
    }

    @Override
    public Reader readZip(SeekableByteChannel file) throws IOException {
        try {
            return new ZipReader(file);
        } catch (IOException | RuntimeException e) {
            Quietly.close(file);
            throw e;
        }
    }

    @Override
    public Writer writeTar(OutputStream file) {
        return new TarWriter(file);
    }

    static IOException damaged(String what, Exception cause) {
        return new IOException(
                "the " + what + " is damaged or cut off ("
                        + Objects.requireNonNullElse(cause.getMessage(), "it ends too soon")
                        + "). Copy or produce it again",
                cause);
    }
}
