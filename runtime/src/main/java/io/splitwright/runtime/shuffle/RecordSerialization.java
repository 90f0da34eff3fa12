package io.splitwright.runtime.shuffle;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's serialization for one record type. Every record that it reads is a fresh object.
 *
 * @param <T> the record type
 */
public abstract class RecordSerialization<T> extends Configured implements Serialization<T> {
    private final Class<?> type;

    protected RecordSerialization(Class<?> type) {
        this.type = type;
    }

    /** A new wire for the record, with codecs and converters of its own. */
    protected abstract Wire<T> wire(Configuration conf);

    public final Class<?> type() {
        return type;
    }

    @Override
    public final boolean accept(Class<?> candidate) {
        return candidate == type;
    }

    @Override
    public final Serializer<T> getSerializer(Class<T> unused) {
        Wire<T> wire = wire(getConf());
        WireOutput out = new WireOutput(type.getName().equals(Shuffles.keyClassName(getConf())));
        return new Serializer<>() {
            private OutputStream stream = OutputStream.nullOutputStream();

            @Override
            public void open(OutputStream opened) {
                stream = opened;
            }

            @Override
            public void serialize(T record) throws IOException {
                out.collect(wire, record).sendTo(stream);
            }

            @Override
            public void close() throws IOException {
                stream.close();
            }
        };
    }

    @Override
    public final Deserializer<T> getDeserializer(Class<T> unused) {
        Wire<T> wire = wire(getConf());
        return new Deserializer<>() {
            private InputStream stream = InputStream.nullInputStream();
            private WireInput in = new WireInput(stream);

            @Override
            public void open(InputStream opened) {
                stream = opened;
                in = new WireInput(opened);
            }

            @Override
            public @Nullable T deserialize(@Nullable T reusable) throws IOException {
                return wire.read(in.next());
            }

            @Override
            public void close() throws IOException {
                stream.close();
            }
        };
    }
}
