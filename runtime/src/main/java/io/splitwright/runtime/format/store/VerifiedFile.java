package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;

/**
 * A local file that is checked against the {@code .name.crc} file which Hadoop wrote beside it: a magic number, the
 * size of a chunk, then a CRC-32 for each chunk.
 */
final class VerifiedFile implements OpenFile {
    private static final int MAGIC = 'c' << 24 | 'r' << 16 | 'c' << 8;
    private static final int HEADER = 2 * Integer.BYTES;
    private static final int WINDOW = 128 << 10;

    private final LocalFile data;
    private final LocalFile sums;
    private final String sumsName;
    private final long fileLength;
    private final int chunk;
    private final byte[] window;
    private final byte[] windowSums;
    private long windowStart;
    private int windowLength;

    private VerifiedFile(LocalFile data, LocalFile sums, String sumsName) throws IOException {
        this.data = data;
        this.sums = sums;
        this.sumsName = sumsName;
        fileLength = data.length();
        long sumsLength = sums.length();
        byte[] header = new byte[HEADER];
        sums.readFully(0, header, (int) Math.min(HEADER, sumsLength));
        ByteBuffer fields = ByteBuffer.wrap(header);
        chunk = fields.getInt(Integer.BYTES);
        if (fields.getInt(0) != MAGIC || chunk <= 0 || sumsLength != HEADER + Integer.BYTES * chunks(fileLength)) {
            throw mismatch(0);
        }
        window = new byte[(int) Math.min(fileLength, Math.max(1, WINDOW / chunk) * (long) chunk)];
        windowSums = new byte[Integer.BYTES * (int) chunks(window.length)];
    }

    /** Opens the local file at {@code location}, verified if it has a checksum file. */
    static OpenFile open(LocalDisk disk, String location, LongConsumer bytesRead) throws IOException {
        int nameStart = location.lastIndexOf('/') + 1;
        String sumsName = "." + location.substring(nameStart) + ".crc";
        Path sumsFile = disk.path(location.substring(0, nameStart) + sumsName);
        LocalFile data = new LocalFile(disk.path(location), bytesRead);
        LocalFile sums = null;
        try {
            if (!Files.isRegularFile(sumsFile)) {
                return data;
            }
            sums = new LocalFile(sumsFile, bytesRead);
            return new VerifiedFile(data, sums, sumsName);
        } catch (IOException | RuntimeException e) {
            Quietly.close(data, sums);
            throw e;
        }
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        if (position >= fileLength) {
            return -1;
        }
        if (position < windowStart || position >= windowStart + windowLength) {
            fill(position - position % chunk, position % chunk + length);
        }
        int from = (int) (position - windowStart);
        int count = Math.min(length, windowLength - from);
        System.arraycopy(window, from, buffer, offset, count);
        return count;
    }

    private void fill(long start, long wanted) throws IOException {
        int length = (int) Math.min(Math.min(window.length, chunks(wanted) * chunk), fileLength - start);
        windowLength = 0;
        data.readFully(start, window, length);
        sums.readFully(HEADER + Integer.BYTES * (start / chunk), windowSums, Integer.BYTES * (int) chunks(length));
        ByteBuffer expected = ByteBuffer.wrap(windowSums);
        CRC32 actual = new CRC32();
        for (int at = 0; at < length; at += chunk) {
            actual.reset();
            actual.update(window, at, Math.min(chunk, length - at));
            if ((int) actual.getValue() != expected.getInt()) {
                throw mismatch(start + at);
            }
        }
        windowStart = start;
        windowLength = length;
    }

    private long chunks(long length) {
        return (length + chunk - 1) / chunk;
    }

    private ChecksumMismatch mismatch(long position) {
        return new ChecksumMismatch(
                "it does not match its checksum file " + sumsName + " from offset " + position
                        + ". Restore the file or, if it was changed on purpose, delete the checksum file.",
                position);
    }

    @Override
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) throws IOException {
        return data.isAsPlanned(length, modifiedAt, atEnd);
    }

    @Override
    public void close() throws IOException {
        try (sums) {
            data.close();
        }
    }
}
