package io.splitwright.runtime.format.archive;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Opens one member of an archive, from any thread. While the cursor stands on it, its data comes from the cursor's own
 * pass. Going back, or coming later, opens the archive again.
 */
public final class Member implements InputStorage.Opener {
    private final InputStorage storage;
    private final Codecs codecs;
    private final Piece archive;
    private final long index;
    private @Nullable Pass lent;

    /** {@code index} counts the members before it. */
    public Member(InputStorage storage, Codecs codecs, Piece archive, long index) {
        this.storage = storage;
        this.codecs = codecs;
        this.archive = archive;
        this.index = index;
    }

    public Piece archive() {
        return archive;
    }

    public long index() {
        return index;
    }

    synchronized void lend(ArchiveLibrary.Reader reader, ArchiveLibrary.Item item) {
        lent = new Pass(reader, item);
    }

    synchronized void takeBack() {
        lent = null;
    }

    /** Gives 0 if the cursor's pass cannot serve. */
    private synchronized int readLent(long position, byte[] into, int at, int length) throws IOException {
        return lent == null || position < lent.next ? 0 : lent.read(position, into, at, length);
    }

    @Override
    public OpenFile open(String location, long length, long start, long end) {
        return new OpenFile() {
            private @Nullable InputFile file;
            private ArchiveLibrary.@Nullable Reader reader;
            private @Nullable Pass own;

            @Override
            public int read(long position, byte[] into, int at, int count) throws IOException {
                int read = readLent(position, into, at, count);
                if (read == 0 && (own == null || position < own.next)) {
                    close();
                    file = storage.open(archive);
                    reader = OpenArchive.in(file, Sources.archiveIn(file, codecs), codecs);
                    for (long i = 0; i < index; i++) {
                        reader.next();
                    }
                    own = new Pass(reader, Objects.requireNonNull(reader.next()));
                }
                return read != 0 ? read : Objects.requireNonNull(own).read(position, into, at, count);
            }

            @Override
            public boolean isAsPlanned(long size, long modifiedAt, boolean atEnd) throws IOException {
                if (file != null) {
                    file.requireUnchanged();
                }
                return true;
            }

            @Override
            public void close() {
                Quietly.close(reader, file);
                own = null;
            }
        };
    }

    /** Reads forwards, and holds the data to the size and the checksum that the archive gives. */
    private static final class Pass {
        private final ArchiveLibrary.Reader reader;
        private final ArchiveLibrary.Item item;
        private final CRC32 crc = new CRC32();
        private @Nullable InputStream data;
        private long next;

        Pass(ArchiveLibrary.Reader reader, ArchiveLibrary.Item item) {
            this.reader = reader;
            this.item = item;
        }

        int read(long position, byte[] into, int at, int length) throws IOException {
            while (next < position) {
                readOn(into, at, (int) Math.min(length, position - next));
            }
            return readOn(into, at, length);
        }

        private int readOn(byte[] into, int at, int length) throws IOException {
            if (data == null) {
                data = reader.content();
            }
            int count = data.readNBytes(into, at, length);
            crc.update(into, at, count);
            next += count;
            if (count < length
                    || (next == item.size()
                            && (data.read() >= 0 || (item.crc() >= 0 && item.crc() != crc.getValue())))) {
                throw new IOException("the member does not match the size or the checksum in its archive, which is"
                        + " damaged or cut off. Copy or produce it again.");
            }
            return count;
        }
    }
}
