package io.splitwright.spark.read;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.scan.OpeningEngine;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.reject.PieceRejects;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What a format runs on in a task of Spark's. */
final class SparkEngine extends OpeningEngine {
    private final PieceRejects rejects;
    /** The last content of each codec: a record has one for its content, and perhaps one for its file's header. */
    private final IdentityHashMap<ContentCodec<?>, Map.Entry<Object, byte[]>> decoded = new IdentityHashMap<>();

    SparkEngine(RecordFormat<?> format, Configuration conf) throws IOException {
        super(new HadoopSettings(conf), new HadoopCodecs(conf), new InputStorage(new Stores(conf)));
        rejects = new PieceRejects(format.badRecordPolicy(), conf);
    }

    void forgetContents() {
        decoded.clear();
    }

    /** The bytes that a codec has just decoded to this very value. */
    byte @Nullable [] storedAs(Object value) {
        for (Map.Entry<Object, byte[]> last : decoded.values()) {
            if (last.getKey() == value) {
                return last.getValue();
            }
        }
        return null;
    }

    @Override
    public <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        decoded.remove(codec);
        // The codec may change the array that it is given.
        byte[] stored = bytes.clone();
        C value = super.decode(codec, bytes);
        if (value != null) {
            decoded.put(codec, Map.entry(value, stored));
        }
        return value;
    }

    @Override
    public PieceRejects badRecords() {
        return rejects;
    }

    /** Spark shows no counters of a file format. */
    @Override
    public void count(FormatCounter counter) {}
}
