package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.wholefile.FileContentCodec;
import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireInput;
import io.splitwright.runtime.format.wire.WireOutput;
import io.splitwright.runtime.format.wire.Wires;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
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

    public abstract RecordSchema<T> schema();

    /** In a job that only shuffles records, this is all that Hadoop shows us, as it adds to a chain or starts a task. */
    @Override
    public final void setConf(@Nullable Configuration conf) {
        super.setConf(conf);
        if (conf != null) {
            Substitutes.apply(conf);
        }
    }

    /** A new wire for the record, with codecs and converters of its own. */
    final Wire<T> wire(Configuration conf) {
        return new Wires(new HadoopSettings(conf), () -> fileContentCodec(conf)).ofRecord(schema());
    }

    /** The codec that carries a {@code FileContent} between the tasks of a job. */
    public static ContentCodec<FileContent> fileContentCodec(Configuration conf) {
        return new FileContentCodec(new InputStorage(new Stores(conf)), new HadoopCodecs(conf));
    }

    public final Class<?> type() {
        return type;
    }

    @Override
    public final boolean accept(Class<?> candidate) {
        return candidate == type
                || (VariantCollector.Carrier.class.isAssignableFrom(candidate)
                        && type.getName().equals(VariantCollector.carriedBy(getConf(), candidate.getName())));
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
            @SuppressWarnings("unchecked") // A carrier is accepted only where it holds this type.
            public void serialize(T record) throws IOException {
                out.collect(wire, record instanceof VariantCollector.Carrier carrier ? (T) carrier.record() : record)
                        .sendTo(stream);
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
