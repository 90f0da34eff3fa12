package io.splitwright.runtime.format.store;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/**
 * An open input file, for one thread. It must be the file that was planned: its length and time are checked before the
 * first read, and by {@link #requireUnchanged} after the last. Every failure is a {@link StorageException}.
 *
 * <p>It keeps only the {@link #head}. Positioned reads that follow one another cost no more than sequential ones.
 */
public final class InputFile extends InputStream {
    /** The length of a stream, which ends wherever it does. */
    public static final long UNKNOWN_LENGTH = Long.MAX_VALUE;

    private final String location;
    private final long length;
    private final long modifiedAt;
    private final OpenFile source;
    private final AtomicLong bytesRead;
    private byte[] head = {};
    private long next;
    private boolean started;
    private boolean reachedEnd;
    private boolean checkedSinceRead;
    private boolean closed;

    InputFile(String location, long length, long modifiedAt, OpenFile source, AtomicLong bytesRead) {
        this.location = location;
        this.length = length;
        this.modifiedAt = modifiedAt;
        this.reachedEnd = length == 0;
        this.source = source;
        this.bytesRead = bytesRead;
    }

    /** The full path, for messages. */
    public String location() {
        return location;
    }

    /** The planned length. */
    public long length() {
        return length;
    }

    /** Reads at least one byte and at most {@code count}, or gives -1 at the end. The stream's position stays. */
    public int read(long position, byte[] buffer, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, buffer.length);
        if (count == 0) {
            return 0;
        }
        if (position >= length) {
            checkedSinceRead &= reachedEnd;
            reachedEnd = true;
            return -1;
        }
        if (position < head.length) {
            int kept = Math.min(count, head.length - (int) position);
            System.arraycopy(head, (int) position, buffer, offset, kept);
            return kept;
        }
        if (!started) {
            requireUnchanged();
            started = true;
        }
        checkedSinceRead = false;
        int read;
        try {
            read = source.read(position, buffer, offset, (int) Math.min(count, length - position));
        } catch (IOException | RuntimeException e) {
            throw failure(location, position, e);
        }
        if (read < 0 && length == UNKNOWN_LENGTH) {
            return -1;
        } else if (read < 0) {
            throw changed();
        }
        reachedEnd |= position + read == length;
        bytesRead.addAndGet(read);
        return read;
    }

    @Override
    public int read(byte[] buffer, int offset, int count) throws IOException {
        int read = read(next, buffer, offset, count);
        next += Math.max(read, 0);
        return read;
    }

    @Override
    public int read() throws IOException {
        byte[] single = new byte[1];
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xff;
    }

    /** The first {@code count} bytes, or all of a shorter file. They are kept, so reading them again costs no seek. */
    public byte[] head(int count) throws IOException {
        byte[] bytes = new byte[(int) Math.min(count, length)];
        head = Arrays.copyOf(bytes, readFully(0, bytes, bytes.length));
        return head;
    }

    /** Reads {@code count} bytes or up to the end, and gives how many that was. */
    public int readFully(long position, byte[] buffer, int count) throws IOException {
        int done = 0;
        for (int read = 0; read >= 0 && done < count; done += Math.max(read, 0)) {
            read = read(position + done, buffer, done, count - done);
        }
        return done;
    }

    /** The last {@code count} bytes, or all of a shorter file. */
    public byte[] tail(int count) throws IOException {
        byte[] bytes = new byte[length == UNKNOWN_LENGTH ? 0 : (int) Math.min(count, length)];
        readFully(length - bytes.length, bytes, bytes.length);
        return bytes;
    }

    /** Gives the whole file, which the caller has found short enough for an array, and checks afterwards. */
    public byte[] readWhole() throws IOException {
        if (source instanceof LoadedFile memory) {
            bytesRead.addAndGet(length);
            return memory.bytes();
        }
        started = true; // One check is enough, and each costs a round trip.
        byte[] bytes = Heap.allocate(location, Math.toIntExact(length));
        readFully(0, bytes, bytes.length);
        return bytes;
    }

    /** Reads the file and closes it. What it gives reads the same, from memory, and counts the bytes as they are used. */
    InputFile load(AtomicLong bytesUsed) throws IOException {
        try (this) {
            return new InputFile(location, length, modifiedAt, new LoadedFile(readWhole(), isUnchanged()), bytesUsed);
        }
    }

    /**
     * Fails unless the file still has its planned length and time. Call it before taking the planned end for the end of
     * a record, and after the last read of a piece. It costs nothing if there was no read since the last call.
     */
    public void requireUnchanged() throws IOException {
        if (!checkedSinceRead && !isUnchanged()) {
            throw changed();
        }
        checkedSinceRead = true;
    }

    private boolean isUnchanged() throws StorageException {
        try {
            return source.isAsPlanned(length, modifiedAt, reachedEnd);
        } catch (IOException | RuntimeException e) {
            throw failure(location, length, e);
        }
    }

    public void seek(long position) throws IOException {
        if (position < 0 || position > length) {
            throw new EOFException("Offset " + position + " is outside " + location);
        }
        next = position;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.max(0, Math.min(count, length - next));
        next += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return (int) Math.min(length - next, Integer.MAX_VALUE);
    }

    public long position() {
        return next;
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try {
                source.close();
            } catch (IOException | RuntimeException e) {
                throw new StorageException("Cannot close " + location + ": " + e, e);
            }
        }
    }

    private StorageException changed() {
        return new StorageException(
                location + " has changed since it was listed, when it had " + length + " bytes and was last"
                        + " modified at " + Instant.ofEpochMilli(modifiedAt)
                        + ". Read it again once nothing writes to it.",
                null);
    }

    static StorageException failure(String location, long position, Exception cause) {
        if (cause instanceof FileNotFoundException || cause instanceof NoSuchFileException) {
            return new StorageException(
                    "Cannot open " + location + ", which was there when the job was planned: " + cause
                            + ". Leave the input in place until the job ends.",
                    cause);
        }
        if (cause instanceof ChecksumMismatch checksum) {
            return new StorageException(
                    "Cannot read " + location + " at offset " + checksum.position() + ": " + cause.getMessage(), cause);
        }
        // The name of any other class says something.
        String reason = cause.getClass() == IOException.class ? Reasons.of(cause) : cause.toString();
        return new StorageException("Cannot read " + location + " at offset " + position + ": " + reason, cause);
    }
}
