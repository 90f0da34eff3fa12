package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.StepKey;
import io.splitwright.runtime.format.steps.StepValue;
import io.splitwright.runtime.format.wire.WireShape;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Carries what cannot cross the shuffle as a bare record, since Hadoop wants one class for all keys, and all values. */
public final class StepShuffle {
    private static final String STEPS = "splitwright.job.steps";

    private StepShuffle() {}

    /** Tells the classes that Hadoop creates by name which job they serve. */
    public static void register(Job job, JobSteps<?> steps) {
        job.getConfiguration().setClass(STEPS, steps.getClass(), JobSteps.class);
    }

    public static JobSteps<?> steps(Configuration conf) {
        return ReflectionUtils.newInstance(conf.getClass(STEPS, null, JobSteps.class), null);
    }

    public static void keys(Job job) {
        Shuffles.keys(job, new Keys());
        if (steps(job.getConfiguration()).ranks()) {
            job.setSortComparatorClass(KeyComparator.class);
            job.setGroupingComparatorClass(SameKey.class);
            job.setPartitionerClass(ByKey.class);
        }
    }

    public static void values(Job job) {
        Shuffles.values(job, new Values());
    }

    /** The serialization of keys. */
    public static final class Keys extends RecordSerialization<StepKey> {
        public Keys() {
            super(StepKey.class);
        }

        @Override
        public RecordSchema<StepKey> schema() {
            return StepKey.schema(steps(getConf()));
        }
    }

    /** The serialization of values. */
    public static final class Values extends RecordSerialization<StepValue> {
        public Values() {
            super(StepValue.class);
        }

        @Override
        public RecordSchema<StepValue> schema() {
            return StepValue.schema(steps(getConf()));
        }
    }

    /** Compares keys on their bytes, without their ranks. */
    public static final class SameKey implements RawComparator<StepKey> {
        public SameKey() {}

        @Override
        public int compare(byte[] left, int leftRecord, int leftSize, byte[] right, int rightRecord, int rightSize) {
            int leftStart = WireShape.sortedStart(left, leftRecord);
            int rightStart = WireShape.sortedStart(right, rightRecord);
            return Arrays.compareUnsigned(
                    left,
                    leftStart,
                    StepKey.keyEnd(left, leftStart + WireShape.sortedLength(left, leftRecord)),
                    right,
                    rightStart,
                    StepKey.keyEnd(right, rightStart + WireShape.sortedLength(right, rightRecord)));
        }

        @Override
        public int compare(StepKey unusedLeft, StepKey unusedRight) {
            throw new UnsupportedOperationException("Keys are grouped by their bytes");
        }
    }

    /** Partitions by the key, without its rank. */
    public static final class ByKey extends Partitioner<StepKey, Object> implements Configurable {
        private final KeyPartitioner<StepKey, Object> keys = new KeyPartitioner<>();

        public ByKey() {}

        @Override
        public int getPartition(StepKey key, Object value, int partitions) {
            return keys.getPartition(new StepKey(key.key(), StepKey.NO_RANK), value, partitions);
        }

        @Override
        public void setConf(Configuration conf) {
            keys.setConf(conf);
        }

        @Override
        public Configuration getConf() {
            return keys.getConf();
        }
    }
}
