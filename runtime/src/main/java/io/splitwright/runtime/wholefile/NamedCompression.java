package io.splitwright.runtime.wholefile;

import io.splitwright.runtime.compression.Decompression;
import io.splitwright.runtime.storage.Heap;
import io.splitwright.runtime.storage.StorageException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Decompresses a file by its name, through Hadoop's codecs. They are loaded only if a file asks for them. */
final class NamedCompression {
    private static final int UNMEASURED = 8 << 20;

    private final Configuration conf;
    private @Nullable CompressionCodecFactory codecs;

    NamedCompression(Configuration conf) {
        this.conf = conf;
    }

    /** Whether the file holds compressed data. A file of no bytes does not, whatever its name. */
    boolean applies(String location, long length) {
        return length > 0 && codec(location) != null;
    }

    /** The content of {@code stored}. Closing it closes {@code stored}. */
    InputStream open(String location, InputStream stored) throws IOException {
        CompressionCodec codec = codec(location);
        try {
            return codec == null ? stored : new ClosedOnce(Decompression.open(codec, stored));
        } catch (RuntimeException | LinkageError e) {
            // Such as a native library that this machine lacks, which is no fault of the file.
            throw new StorageException("Cannot start to decompress " + location + ": " + e, e);
        }
    }

    /**
     * All the content of {@code stored}, or nothing if it is over {@code limit}. Large content is measured first and
     * then decompressed again, so that a small file cannot fill the heap before it is refused.
     */
    Optional<byte[]> readAll(String location, byte[] stored, int limit) throws IOException {
        long length;
        try (InputStream content = open(location, new ByteArrayInputStream(stored))) {
            byte[] start = content.readNBytes(UNMEASURED);
            length = start.length;
            // A start that is full may have more behind it, and is then only a buffer.
            for (int count = start.length == UNMEASURED ? 0 : -1; count >= 0 && length <= limit; ) {
                count = content.read(start);
                length += Math.max(count, 0);
            }
            if (length > limit || length < UNMEASURED) {
                return length > limit ? Optional.empty() : Optional.of(start);
            }
        }
        byte[] bytes = Heap.allocate(location, (int) length);
        try (InputStream content = open(location, new ByteArrayInputStream(stored))) {
            IOUtils.readFully(content, bytes, 0, bytes.length);
        }
        return Optional.of(bytes);
    }

    private synchronized @Nullable CompressionCodec codec(String location) {
        if (codecs == null) {
            codecs = new CompressionCodecFactory(conf);
        }
        return codecs.getCodec(new Path(location));
    }

    /** Closing a codec's stream twice could hand its pooled decompressor to two readers. */
    private static final class ClosedOnce extends FilterInputStream {
        ClosedOnce(InputStream in) {
            super(in);
        }

        @Override
        public void close() throws IOException {
            InputStream open = in;
            in = InputStream.nullInputStream();
            in.close();
            open.close();
        }
    }
}
