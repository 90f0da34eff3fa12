package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The library ends without a word at a header that is cut off or blank, and checks no header's sum. This does. */
final class TarReader implements ArchiveLibrary.Reader {
    private static final int BLOCK = 512;

    /** Long names and other attributes are held in memory. */
    private static final int LARGEST_HEADER = 4 << 20;

    private final Strict tar;

    TarReader(InputStream data) {
        tar = new Strict(data);
    }

    @Override
    public ArchiveLibrary.@Nullable Item next() throws IOException {
        TarArchiveEntry entry;
        try {
            do {
                entry = tar.nextChecked();
            } while (entry != null && entry.isDirectory());
        } catch (IOException | RuntimeException e) {
            throw CommonsLibrary.damaged("tar file", e);
        } catch (LinkageError e) {
            throw CommonsLibrary.missing(e);
        }
        return entry == null
                ? null
                : new ArchiveLibrary.Item(
                        entry.getName(),
                        typeOf(entry),
                        entry.getRealSize(),
                        entry.getModTime().toInstant().toEpochMilli(),
                        -1);
    }

    private static ArchiveLibrary.Type typeOf(TarArchiveEntry entry) {
        if (entry.isLink()) {
            return ArchiveLibrary.Type.HARD_LINK;
        } else if (entry.isSymbolicLink() || entry.isFIFO() || entry.isBlockDevice() || entry.isCharacterDevice()) {
            return ArchiveLibrary.Type.SPECIAL;
        }
        return TarWriter.GROUP.equals(entry.getGroupName())
                ? ArchiveLibrary.Type.SHARDED_FILE
                : ArchiveLibrary.Type.FILE;
    }

    @Override
    public InputStream content() {
        return tar;
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }

    private static final class Strict extends TarArchiveInputStream {
        private final InputStream data;
        private boolean ended;

        /** How much of a header has been read, or -1 within a member. */
        private long headerSize = -1;

        Strict(InputStream data) {
            super(data, BLOCK, "UTF-8");
            this.data = data;
        }

        @SuppressWarnings("deprecation") // What replaces it is not in Hadoop 3.3's copy.
        @Nullable
        TarArchiveEntry nextChecked() throws IOException {
            for (long skipped = 1; getCurrentEntry() != null && skipped > 0; ) {
                skipped = skip(Long.MAX_VALUE);
            }
            headerSize = 0;
            TarArchiveEntry entry = getNextTarEntry();
            headerSize = -1;
            if (entry != null && !entry.isCheckSumOK()) {
                throw new IOException("a header does not match its checksum");
            }
            return entry;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count = super.read(into, at, length);
            headerSize += headerSize < 0 ? 0 : Math.max(count, 0);
            if (headerSize > LARGEST_HEADER) {
                throw new IOException("a header is over 4 MiB");
            }
            return count;
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] record = super.readRecord();
            if (record == null && !ended) {
                throw new IOException("it lacks the blank block that ends one");
            }
            if (!ended && isEOFRecord(record)) {
                ended = true;
                // Reading to the end also has a decompressor check its sum.
                for (int value = data.read(); value >= 0; value = data.read()) {
                    if (value != 0) {
                        throw new IOException("there is data after its end");
                    }
                }
            }
            return record;
        }
    }
}
