package io.splitwright.runtime.hadoop.shuffle;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Lets the records of a sealed interface into the shuffle. Hadoop wants every key and value to be of exactly one class, so
 * each is put in a carrier, which its serialization takes off again.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the values
 */
public class VariantCollector<K, V> extends MapTask.MapOutputBuffer<K, V> {
    /** What a job names as the class of its keys or its values. Its settings say which interface that stands for. */
    interface Carrier {
        Object record();
    }

    record Key(Object record) implements Carrier {}

    record Value(Object record) implements Carrier {}

    private boolean carriesKeys;
    private boolean carriesValues;

    public VariantCollector() {}

    /** The class that a job names for this type. */
    static Class<?> enlist(Configuration conf, Class<?> type, Class<? extends Carrier> carrier) {
        if (!type.isInterface()) {
            return type;
        }
        conf.set(carrier.getName(), type.getName());
        if (!VariantCollector.class.isAssignableFrom(
                conf.getClass(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Object.class))) {
            conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, VariantCollector.class.getName());
        }
        return carrier;
    }

    /** The name of the type that a class stands for. */
    static String carriedBy(Configuration conf, String className) {
        return conf.get(className, className);
    }

    @Override
    public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
        carriesKeys = context.getJobConf().getMapOutputKeyClass() == Key.class;
        carriesValues = context.getJobConf().getMapOutputValueClass() == Value.class;
        super.init(context);
    }

    @Override
    @SuppressWarnings("unchecked") // The job has named the carrier as the class.
    public synchronized void collect(K key, V value, int partition) throws IOException {
        super.collect(carriesKeys ? (K) new Key(key) : key, carriesValues ? (V) new Value(value) : value, partition);
    }
}
