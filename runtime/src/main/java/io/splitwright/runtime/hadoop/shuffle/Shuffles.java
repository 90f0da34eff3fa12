package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.wire.Wire;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Tells a job which records cross its shuffle. */
public final class Shuffles {
    private static final String SERIALIZATIONS = CommonConfigurationKeysPublic.IO_SERIALIZATIONS_KEY;

    private Shuffles() {}

    public static void values(Job job, RecordSerialization<?> serialization) {
        register(job, serialization);
        job.setMapOutputValueClass(
                VariantCollector.enlist(job.getConfiguration(), serialization.type(), VariantCollector.Value.class));
    }

    public static void keys(Job job, RecordSerialization<?> serialization) {
        register(job, serialization);
        job.setMapOutputKeyClass(
                VariantCollector.enlist(job.getConfiguration(), serialization.type(), VariantCollector.Key.class));
        // A comparator or a partitioner that the user has chosen stays.
        job.getConfiguration().setIfUnset(MRJobConfig.KEY_COMPARATOR, KeyComparator.class.getName());
        job.getConfiguration().setIfUnset(MRJobConfig.PARTITIONER_CLASS_ATTR, KeyPartitioner.class.getName());
    }

    /** Puts ours first, or Java's serialization could claim a record that is {@code Serializable}. */
    public static void register(Job job, RecordSerialization<?> serialization) {
        Set<String> names = new LinkedHashSet<>();
        names.add(serialization.getClass().getName());
        names.addAll(job.getConfiguration().getTrimmedStringCollection(SERIALIZATIONS));
        job.getConfiguration().set(SERIALIZATIONS, String.join(",", names));
        Substitutes.apply(job.getConfiguration());
    }

    /** A mapper's key as an object of the job's key class, which the mapper will not change. */
    public static Object toKeep(Object key, Configuration conf) {
        if (VariantCollector.Key.class.getName().equals(conf.get(MRJobConfig.MAP_OUTPUT_KEY_CLASS))) {
            return new VariantCollector.Key(key);
        }
        return key instanceof Writable reused && !(key instanceof Record) ? WritableUtils.clone(reused, conf) : key;
    }

    static String keyClassName(Configuration conf) {
        return VariantCollector.carriedBy(
                conf, conf.get(MRJobConfig.MAP_OUTPUT_KEY_CLASS, conf.get(MRJobConfig.OUTPUT_KEY_CLASS, "none")));
    }

    /** The wire of the record type that {@code key} has. */
    static <T> Wire<T> wireOf(T key, Configuration conf) {
        @SuppressWarnings("unchecked") // The job names the class of every key, or a carrier.
        Class<T> type = (Class<T>) conf.getClass(MRJobConfig.MAP_OUTPUT_KEY_CLASS, key.getClass());
        if (new SerializationFactory(conf).getSerialization(type) instanceof RecordSerialization<T> serialization) {
            return serialization.wire(conf);
        }
        throw new IllegalStateException(
                "The job's keys are not set up for a " + key.getClass().getName()
                        + ". Call shuffleKeys(job) on the Jobs class of the record that the mapper writes as its key.");
    }
}
