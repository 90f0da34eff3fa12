package io.splitwright.spark;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.util.ByteBufferInputStream;
import scala.Tuple2;
import scala.reflect.ClassTag;

/**
 * Spark's default serialization, extended to records that are not {@code Serializable}, so that they can be collected,
 * cached as bytes and shuffled. Name this class in {@code spark.serializer}. Executors build that before they load {@code --jars}, so our
 * jars must be on {@code spark.executor.extraClassPath}; {@link RecordRegistrator} has no such need.
 *
 * <p>A record with a layout or {@code @Shuffled} travels in its generated form; any other, component by component.
 */
public final class RecordSerializer extends Serializer implements Serializable {
    private static final long serialVersionUID = 1;

    /** Spark ships a serializer with each task, and a configuration is too slow to build that often. */
    private static final Map<Map<String, String>, Configuration> CONFIGURATIONS = new ConcurrentHashMap<>();

    private final HashMap<String, String> hadoopSettings;

    /** Codecs and converters get the {@code spark.hadoop.*} settings of {@code conf}. */
    public RecordSerializer(SparkConf conf) {
        hadoopSettings = new HashMap<>(hadoopSettingsOf(conf));
    }

    private static Map<String, String> hadoopSettingsOf(SparkConf conf) {
        Map<String, String> settings = new HashMap<>();
        for (Tuple2<String, String> setting : conf.getAllWithPrefix("spark.hadoop.")) {
            settings.put(setting._1(), setting._2());
        }
        return settings;
    }

    static Configuration configurationOf(SparkConf conf) {
        return CONFIGURATIONS.computeIfAbsent(hadoopSettingsOf(conf), RecordSerializer::configuration);
    }

    @Override
    public SerializerInstance newInstance() {
        return new Instance(
                CONFIGURATIONS.computeIfAbsent(hadoopSettings, RecordSerializer::configuration),
                defaultClassLoader().getOrElse(() -> Thread.currentThread().getContextClassLoader()));
    }

    private static Configuration configuration(Map<String, String> settings) {
        Configuration conf = new Configuration();
        settings.forEach(conf::set);
        return conf;
    }

    private static final class Instance extends SerializerInstance {
        private final Configuration conf;
        private final ClassLoader loader;

        Instance(Configuration conf, ClassLoader loader) {
            this.conf = conf;
            this.loader = loader;
        }

        @Override
        public <T> ByteBuffer serialize(T value, ClassTag<T> tag) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (SerializationStream out = serializeStream(bytes)) {
                out.writeObject(value, tag);
            }
            return ByteBuffer.wrap(bytes.toByteArray());
        }

        @Override
        public <T> T deserialize(ByteBuffer bytes, ClassTag<T> tag) {
            return deserialize(bytes, loader, tag);
        }

        @Override
        public <T> T deserialize(ByteBuffer bytes, ClassLoader classes, ClassTag<T> tag) {
            return new RecordInput(new ByteBufferInputStream(bytes), new StandIns(conf), classes).readObject(tag);
        }

        @Override
        public SerializationStream serializeStream(OutputStream out) {
            return new RecordOutput(out, new StandIns(conf));
        }

        @Override
        public DeserializationStream deserializeStream(InputStream in) {
            return new RecordInput(in, new StandIns(conf), loader);
        }
    }
}
