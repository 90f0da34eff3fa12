package io.splitwright.runtime.wholefile;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Decompresses a file by its name, through Hadoop's codecs. They are loaded only if a file asks for them. */
final class Decompression {
    private final Configuration conf;
    private @Nullable CompressionCodecFactory codecs;

    Decompression(Configuration conf) {
        this.conf = conf;
    }

    /** Whether the file holds compressed data. A file of no bytes does not, whatever its name. */
    boolean applies(String location, long length) {
        return length > 0 && codec(location) != null;
    }

    /** The content of {@code stored}. Closing it closes {@code stored}. */
    InputStream open(String location, InputStream stored) throws IOException {
        CompressionCodec codec = codec(location);
        return codec == null ? stored : new ClosedOnce(codec.createInputStream(stored));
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
