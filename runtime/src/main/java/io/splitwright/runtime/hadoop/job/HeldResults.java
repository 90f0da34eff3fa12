package io.splitwright.runtime.hadoop.job;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * The results of a stream that may still reject its input record. They wait as the shuffle would carry them, since a
 * stream may reuse its arrays, and in a temporary file if they are many.
 */
final class HeldResults implements Closeable {
    private static final int MOST_IN_MEMORY = 1 << 20;

    private final Configuration conf;
    private final DataOutputBuffer memory = new DataOutputBuffer();
    private final DataInputBuffer fromMemory = new DataInputBuffer();
    private @Nullable Carrier keys;
    private @Nullable Carrier values;
    private @Nullable FileChannel file;
    private long count;

    private record Carrier(Serializer<Object> out, Deserializer<Object> in) {}

    HeldResults(Configuration conf) {
        this.conf = conf;
    }

    /** Gives false for a result that cannot be serialized. Then nothing more can be added until the others are gone. */
    boolean add(Object key, Object value) throws IOException {
        try {
            keys = keys == null ? carrierOf(key) : keys;
            values = values == null ? carrierOf(value) : values;
            keys.out().serialize(key);
            values.out().serialize(value);
        } catch (IOException | RuntimeException e) {
            // The output may take it all the same, as it does a FileContent of the step's own; or else it says why not.
            return false;
        }
        count++;
        if (memory.getLength() > MOST_IN_MEMORY) {
            spill();
        }
        return true;
    }

    @SuppressWarnings("unchecked") // All keys of a task have one class, and so have all values.
    private Carrier carrierOf(Object sample) throws IOException {
        Class<Object> type = (Class<Object>) sample.getClass();
        Serialization<Object> serialization = new SerializationFactory(conf).getSerialization(type);
        if (serialization == null) {
            throw new IOException("The job has no serialization for " + type.getName());
        }
        Carrier carrier = new Carrier(serialization.getSerializer(type), serialization.getDeserializer(type));
        carrier.out().open(memory);
        return carrier;
    }

    private void spill() throws IOException {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("splitwright-", ".results"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            memory.writeTo(Channels.newOutputStream(file));
            memory.reset();
        } catch (IOException e) {
            throw new IOException(
                    "Cannot hold a step's results back until its stream ends: " + e
                            + ". Make room in java.io.tmpdir, or set that to another directory.",
                    e);
        }
    }

    /** Hands over all that is held, in order. */
    void release(BiConsumer<Object, Object> output) throws IOException {
        if (count > 0 && keys != null && values != null) {
            fromMemory.reset(memory.getData(), memory.getLength());
            InputStream in = file == null
                    ? fromMemory
                    : new DataInputStream(new BufferedInputStream(
                            new SequenceInputStream(Channels.newInputStream(file.position(0)), fromMemory)));
            keys.in().open(in);
            values.in().open(in);
            for (long left = count; left > 0; left--) {
                output.accept(keys.in().deserialize(null), values.in().deserialize(null));
            }
        }
        close();
    }

    /** Drops all that is held. More can be added afterwards. */
    @Override
    public void close() throws IOException {
        count = 0;
        memory.reset();
        FileChannel open = file;
        file = null;
        if (open != null) {
            open.close();
        }
    }
}
