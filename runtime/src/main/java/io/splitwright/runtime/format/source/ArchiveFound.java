package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.FileKind;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A file is a zip or a tar file. Whoever reads its members catches this; for anyone else it is the refusal. */
public final class ArchiveFound extends IOException {
    private static final long serialVersionUID = 1L;

    private final FileKind kind;
    private final transient @Nullable InputStream data;

    ArchiveFound(String message, FileKind kind, @Nullable InputStream data) {
        super(message);
        this.kind = kind;
        this.data = data;
    }

    public FileKind kind() {
        return kind;
    }

    /** The decompressed bytes from the first on, or null if the file is not compressed. A stream has no second start. */
    public @Nullable InputStream data() {
        return data;
    }
}
