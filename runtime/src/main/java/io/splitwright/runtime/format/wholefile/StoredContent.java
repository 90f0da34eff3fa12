package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.archive.Member;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.ReadProgress;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The handle of an input file. Two are equal if they stand for the same content. */
final class StoredContent implements FileContent {
    private final String location;
    private final long size;
    private final long modifiedAt;
    private final InputStorage storage;
    private final @Nullable FileDecompression decompression;

    /** {@code decompression} is null for content that is read as it is stored. */
    StoredContent(
            String location,
            long size,
            long modifiedAt,
            InputStorage storage,
            @Nullable FileDecompression decompression) {
        this.location = location;
        this.size = size;
        this.modifiedAt = modifiedAt;
        this.storage = storage;
        this.decompression = decompression;
    }

    @Override
    public String location() {
        return location;
    }

    @Override
    public long size() {
        return size;
    }

    long modifiedAt() {
        return modifiedAt;
    }

    /** Its place in an archive, if it lies in one. */
    @Nullable
    Member member() {
        return storage.opener() instanceof Member member ? member : null;
    }

    boolean decompresses() {
        return decompression != null;
    }

    @Override
    public InputStream open() throws IOException {
        InputFile file = storage.open(location, size, modifiedAt, 0, size);
        try {
            InputStream stored = new BufferedInputStream(ReadProgress.of(new ToPlannedEnd(file)));
            return decompression == null ? stored : decompression.open(location, stored);
        } catch (IOException | RuntimeException e) {
            Quietly.close(file);
            throw e;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredContent that
                && location.equals(that.location)
                && size == that.size
                && modifiedAt == that.modifiedAt
                && decompresses() == that.decompresses();
    }

    @Override
    public int hashCode() {
        return Objects.hash(location, size);
    }

    @Override
    public String toString() {
        return location + " (" + size + " bytes)";
    }

    /** Checks the file again with the last bytes, because a caller that knows the size may never ask for more. */
    private static final class ToPlannedEnd extends FilterInputStream {
        private final InputFile file;

        ToPlannedEnd(InputFile file) {
            super(file);
            this.file = file;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = file.read(buffer, offset, length);
            if (file.position() == file.length()) {
                file.requireUnchanged();
            }
            return count;
        }
    }
}
