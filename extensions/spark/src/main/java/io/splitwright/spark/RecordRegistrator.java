package io.splitwright.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import io.splitwright.spark.rows.Undeclared;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.SparkEnv;
import org.apache.spark.serializer.KryoRegistrator;
import org.jspecify.annotations.Nullable;

/**
 * Lets Kryo move records and {@code Optional}s, so that an RDD of them can be collected, cached as bytes and shuffled. Name
 * this class in {@code spark.kryo.registrator}. Executors load it with their first task, so {@code --jars} is enough.
 */
public final class RecordRegistrator implements KryoRegistrator {
    public RecordRegistrator() {}

    @Override
    public void registerClasses(Kryo kryo) {
        Records records = new Records();
        kryo.addDefaultSerializer(Record.class, records);
        kryo.register(Optional.class, records);
    }

    /** One Kryo uses it, from one thread at a time. */
    private static final class Records extends Serializer<Object> {
        private final Map<Class<?>, Boolean> isKey = new HashMap<>();
        private @Nullable Output stream;
        private @Nullable StandIns standIns;

        private StandIns standIns() {
            if (standIns == null) {
                standIns = new StandIns(
                        RecordSerializer.configurationOf(SparkEnv.get().conf()));
            }
            return standIns;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // A stream is told by its identity.
        public void write(Kryo kryo, Output out, Object record) {
            // Kryo is not told that it writes a key. Each stream of a shuffle starts with one, so a look at the first
            // is enough.
            if (stream != out) {
                stream = out;
                isKey.clear();
            }
            if (isKey.computeIfAbsent(
                    record.getClass(),
                    type -> StackWalker.getInstance()
                            .walk(frames -> frames.anyMatch(
                                    frame -> frame.getMethodName().equals("writeKey"))))) {
                ShuffleKeys.requireStableHash(record);
            }
            byte[] bytes = Undeclared.get(() -> standIns().toBytes(record));
            out.writeVarInt(bytes.length, true);
            out.writeBytes(bytes);
        }

        @Override
        public Object read(Kryo kryo, Input in, Class<Object> type) {
            byte[] bytes = in.readBytes(in.readVarInt(true));
            return Undeclared.get(() -> standIns().fromBytes(type, bytes, kryo.getClassLoader()));
        }
    }
}
