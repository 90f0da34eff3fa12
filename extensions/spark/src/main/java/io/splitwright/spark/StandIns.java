package io.splitwright.spark;

import io.splitwright.spark.rows.GeneratedClasses;
import io.splitwright.spark.rows.RecordAccess;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** Swaps records and optionals for serializable objects, and back. One stream uses it, from one thread. */
final class StandIns {
    private static final ClassValue<Optional<Class<?>>> SERIALIZATIONS = new ClassValue<>() {
        @Override
        protected Optional<Class<?>> computeValue(Class<?> type) {
            return GeneratedClasses.serialization(type);
        }
    };

    private final Configuration conf;
    private final Map<Class<?>, Packer> packers = new HashMap<>();

    StandIns(Configuration conf) {
        this.conf = conf;
    }

    Object replace(Object object) throws IOException {
        if (object instanceof Optional<?> optional) {
            return new Maybe(optional.orElse(null));
        }
        if (!(object instanceof Record)) {
            return object;
        }
        Class<?> type = object.getClass();
        if (SERIALIZATIONS.get(type).isPresent()) {
            return new Packed(type, packer(type).pack(object));
        }
        return object instanceof Serializable
                ? object
                : new Components(type, RecordAccess.of(type).components(object));
    }

    Object resolve(Object object) throws IOException {
        if (object instanceof Packed packed) {
            return packer(packed.type).unpack(packed.bytes);
        }
        if (object instanceof Components components) {
            return RecordAccess.of(components.type).create(components.values);
        }
        return object instanceof Maybe maybe ? Optional.ofNullable(maybe.value) : object;
    }

    /** One record by itself, for a stream that names its class. */
    byte[] toBytes(Object record) throws IOException {
        if (SERIALIZATIONS.get(record.getClass()).isPresent()) {
            return packer(record.getClass()).pack(record);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RecordOutput out = new RecordOutput(bytes, this)) {
            out.writeObject(record, ClassTag.Object());
        }
        return bytes.toByteArray();
    }

    Object fromBytes(Class<?> type, byte[] bytes, ClassLoader loader) throws IOException {
        return SERIALIZATIONS.get(type).isPresent()
                ? packer(type).unpack(bytes)
                : new RecordInput(new ByteArrayInputStream(bytes), this, loader).readObject(ClassTag.Object());
    }

    private Packer packer(Class<?> type) throws IOException {
        Packer packer = packers.get(type);
        if (packer == null) {
            packer = new Packer(type, conf);
            packers.put(type, packer);
        }
        return packer;
    }

    /** A record's generated Hadoop serialization, opened on buffers. */
    private static final class Packer {
        private final DataOutputBuffer out = new DataOutputBuffer();
        private final DataInputBuffer in = new DataInputBuffer();
        private final Serializer<Object> serializer;
        private final Deserializer<Object> deserializer;

        @SuppressWarnings("unchecked") // It is only ever given records of its own type.
        Packer(Class<?> type, Configuration conf) throws IOException {
            Serialization<Object> serialization = (Serialization<Object>)
                    ReflectionUtils.newInstance(SERIALIZATIONS.get(type).orElseThrow(), conf);
            serializer = serialization.getSerializer((Class<Object>) type);
            deserializer = serialization.getDeserializer((Class<Object>) type);
            serializer.open(out);
            deserializer.open(in);
        }

        byte[] pack(Object record) throws IOException {
            out.reset();
            serializer.serialize(record);
            return Arrays.copyOf(out.getData(), out.getLength());
        }

        Object unpack(byte[] bytes) throws IOException {
            in.reset(bytes, bytes.length);
            return deserializer.deserialize(null);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or shared.
    private record Packed(Class<?> type, byte[] bytes) implements Serializable {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or shared.
    private record Components(Class<?> type, @Nullable Object[] values) implements Serializable {}

    private record Maybe(@Nullable Object value) implements Serializable {}
}
