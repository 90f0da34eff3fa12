package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.compression.MissingCodecException;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.channels.SeekableByteChannel;
import java.util.Map;
import java.util.Objects;

/** The service that the runtime looks for. */
public final class CommonsLibrary implements ArchiveLibrary {
    private static final String ADVICE = "Copy or produce it again";

    /** The library of each package, as an error spells that. */
    private static final Map<String, String> LIBRARIES = Map.of(
            "org/apache/commons/compress/", "org.apache.commons:commons-compress",
            "org/apache/commons/io/", "commons-io:commons-io",
            "org/apache/commons/codec/", "commons-codec:commons-codec",
            "org/apache/commons/lang3/", "org.apache.commons:commons-lang3",
            "com/github/luben/", "com.github.luben:zstd-jni",
            "org/tukaani/", "org.tukaani:xz");

    public CommonsLibrary() {}

    @Override
    public Codec codec(FileKind kind) {
        return new ToolCodec(kind);
    }

    @Override
    public Reader readTar(InputStream data) throws IOException {
        try {
            return new TarReader(data);
        } catch (LinkageError e) {
            throw missing(e);
        }
    }

    @Override
    public Reader readZip(SeekableByteChannel file) throws IOException {
        try {
            return new ZipReader(file);
        } catch (IOException | RuntimeException e) {
            Quietly.close(file);
            throw e;
        } catch (LinkageError e) {
            Quietly.close(file);
            throw missing(e);
        }
    }

    @Override
    public Writer writeTar(OutputStream file) throws IOException {
        try {
            return new TarWriter(file);
        } catch (LinkageError e) {
            throw missing(e);
        }
    }

    static MissingCodecException missing(LinkageError cause) {
        String reason = LIBRARIES.entrySet().stream()
                .filter(library -> cause instanceof NoClassDefFoundError
                        && String.valueOf(cause.getMessage()).startsWith(library.getKey()))
                .map(library -> "the library " + library.getValue() + " is missing")
                .findFirst()
                .orElse("a library cannot start (" + cause + ")");
        return new MissingCodecException(
                reason + ". Put the dependencies of splitwright-runtime-archives on the class path too", cause);
    }

    static IOException damaged(String what, Exception cause) {
        String reason = Objects.requireNonNullElse(cause.getMessage(), "it ends too soon");
        // The codec beneath a tar file may have said it all.
        if (cause instanceof IOException said && (said instanceof MissingCodecException || reason.endsWith(ADVICE))) {
            return said;
        }
        return new IOException("the " + what + " is damaged or cut off (" + reason + "). " + ADVICE, cause);
    }
}
