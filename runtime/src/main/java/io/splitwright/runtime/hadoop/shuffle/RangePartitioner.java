package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.LocalFailures;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.jspecify.annotations.Nullable;

/** Stands in for TotalOrderPartitioner, on its file of split points. It compares bytes, as the sort does. */
public final class RangePartitioner extends Partitioner<Object, Object> implements JobConfigurable {
    private @Nullable Ranges ranges;

    public RangePartitioner() {}

    @Override
    public void configure(JobConf job) {
        try {
            ranges = new Ranges(job);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), LocalFailures.note(job, e));
        }
    }

    @Override
    public synchronized int getPartition(Object key, Object value, int partitions) {
        try {
            return Objects.requireNonNull(ranges).of(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Ranges {
        private static final String ADVICE =
                " Write it with InputSampler.writePartitionFile(job, new KeySampler<>(...)),"
                        + " once the job's keys and its number of reducers are set.";

        private final DataOutputBuffer bytes = new DataOutputBuffer();
        private final List<byte[]> points = new ArrayList<>();
        private final Serializer<Object> serializer;
        private final RawComparator<?> order;
        private final RawComparator<?> grouping;

        @SuppressWarnings("unchecked") // The job names the class of every key, or a carrier.
        Ranges(JobConf job) throws IOException {
            serializer = new SerializationFactory(job).getSerializer((Class<Object>) job.getMapOutputKeyClass());
            serializer.open(bytes);
            order = job.getOutputKeyComparator();
            grouping = job.getOutputValueGroupingComparator();
            String name = TotalOrderPartitioner.getPartitionFile(job);
            // Hadoop's default is a file of the distributed cache.
            Path file = name.equals(TotalOrderPartitioner.DEFAULT_PATH)
                    ? FileSystem.getLocal(job).makeQualified(new Path(name))
                    : new Path(name);
            try {
                read(file, job);
            } catch (FileNotFoundException e) {
                throw new IOException("The partition file " + file + " does not exist." + ADVICE, e);
            }
            if (points.size() != job.getNumReduceTasks() - 1) {
                throw new IOException("The partition file " + file + " is for " + (points.size() + 1)
                        + " reducers, but the job has " + job.getNumReduceTasks() + "." + ADVICE);
            }
        }

        private void read(Path file, Configuration job) throws IOException {
            try (SequenceFile.Reader reader = new SequenceFile.Reader(job, SequenceFile.Reader.file(file))) {
                String keys = VariantCollector.carriedBy(job, reader.getKeyClassName());
                if (!keys.equals(Shuffles.keyClassName(job))) {
                    throw new IOException("The partition file " + file + " holds keys of " + keys + ", not of "
                            + Shuffles.keyClassName(job) + "." + ADVICE);
                }
                for (Object key; (key = reader.next((Object) null)) != null; ) {
                    serialize(key);
                    // Equal points, as from a frequent key, only leave a reducer idle.
                    if (!points.isEmpty() && compareWith(points.size() - 1, order) < 0) {
                        throw new IOException("The keys in the partition file " + file + " are not in order." + ADVICE);
                    }
                    points.add(Arrays.copyOf(bytes.getData(), bytes.getLength()));
                }
            }
        }

        int of(Object key) throws IOException {
            serialize(key);
            int low = 0;
            for (int high = points.size(); low < high; ) {
                int middle = (low + high) >>> 1;
                if (compareWith(middle, order) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            // Under a secondary sort a point may lie within a group, which must still reach one reducer.
            while (low < points.size() && compareWith(low, grouping) == 0) {
                low++;
            }
            return low;
        }

        private void serialize(Object key) throws IOException {
            bytes.reset();
            serializer.serialize(key);
        }

        private int compareWith(int index, RawComparator<?> comparator) {
            byte[] point = points.get(index);
            return comparator.compare(bytes.getData(), 0, bytes.getLength(), point, 0, point.length);
        }
    }
}
