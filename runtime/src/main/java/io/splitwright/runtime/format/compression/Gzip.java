package io.splitwright.runtime.format.compression;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The JDK's gzip. */
public final class Gzip implements Codec {
    private static final int BUFFER_SIZE = 64 << 10;
    private static final int TRAILER_SIZE = 8;

    public Gzip() {}

    @Override
    public String extension() {
        return ".gz";
    }

    @Override
    public InputStream open(InputStream file) throws IOException {
        PushbackInputStream raw = new PushbackInputStream(file);
        int first = raw.read();
        if (first < 0) {
            return raw;
        }
        raw.unread(first);
        try {
            return new Members(new Counted(raw));
        } catch (EOFException e) {
            throw Codec.cutOff();
        }
    }

    @Override
    public OutputStream create(OutputStream file) throws IOException {
        return new GZIPOutputStream(file, BUFFER_SIZE);
    }

    /** The JDK ends without a word where anything but a whole header follows a member, so the end is checked here. */
    private static final class Members extends GZIPInputStream {
        private final Counted raw;
        private long filledTo;

        Members(Counted raw) throws IOException {
            super(raw, BUFFER_SIZE);
            this.raw = raw;
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            filledTo = raw.count;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count;
            try {
                count = super.read(into, at, length);
            } catch (EOFException e) {
                throw Codec.cutOff();
            }
            if (count < 0 && (raw.read() >= 0 || raw.count != filledTo - inf.getRemaining() + TRAILER_SIZE)) {
                throw new IOException(
                        "the gzip file has other bytes after its end, or is cut off. Copy or produce it again");
            }
            return count;
        }
    }

    private static final class Counted extends FilterInputStream {
        long count;

        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int value = in.read();
            count += value < 0 ? 0 : 1;
            return value;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int read = in.read(into, at, length);
            count += Math.max(read, 0);
            return read;
        }

        /** The JDK looks for a further member only if this says that there is more. */
        @Override
        public int available() {
            return 1;
        }
    }
}
