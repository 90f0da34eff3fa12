package io.splitwright.runtime;

import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.store.LocalDirectory;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import io.splitwright.runtime.hadoop.shuffle.Shuffles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Samples the keys that a job's mapper writes, for {@code InputSampler.writePartitionFile}. Hadoop's own samplers take
 * the keys that the mapper is given, which are offsets or paths. The mapper runs in this JVM, and the files that it
 * writes or rejects are thrown away.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the values
 */
public final class KeySampler<K, V> implements InputSampler.Sampler<K, V> {
    private final int keys;
    private final int splits;

    /**
     * Takes a uniform sample, which is the same for the same input.
     *
     * @param keys the most keys to keep
     * @param splits the most splits to read, which are spread over the input
     */
    public KeySampler(int keys, int splits) {
        if (keys < 1 || splits < 1) {
            throw new IllegalArgumentException("A sample needs at least 1 key and 1 split");
        }
        this.keys = keys;
        this.splits = splits;
    }

    @Override
    @SuppressWarnings("unchecked") // Hadoop takes the array for one of objects.
    public K[] getSample(InputFormat<K, V> input, Job job) throws IOException, InterruptedException {
        java.nio.file.Path scratch = Files.createTempDirectory("splitwright-sample");
        Reservoir sample = new Reservoir(job.getConfiguration());
        try {
            Job trial = Job.getInstance(job.getConfiguration());
            Path folder = new Path(scratch.toUri());
            FileOutputFormat.setOutputPath(trial, new Path(folder, "output"));
            trial.getConfiguration().set(TaskRejects.DIRECTORY.name(), new Path(folder, "rejected").toString());
            trial.getConfiguration().setInt(BadRecords.MAX_SHARE.name(), 1);
            List<InputSplit> all = input.getSplits(trial);
            int stride = Math.max(1, (all.size() + splits - 1) / splits);
            // Further ones only while there is no key at all.
            for (int first = 0; first < stride && sample.kept.isEmpty(); first++) {
                for (int index = first; index < all.size(); index += stride) {
                    map(input, all.get(index), index, trial, sample);
                }
            }
        } catch (ClassNotFoundException e) {
            throw new IOException("Cannot sample the job's keys: " + e, e);
        } finally {
            LocalDirectory.deleteTree(scratch);
        }
        if (sample.kept.isEmpty()) {
            throw new IOException("Cannot sample the job's keys: its mapper writes none.");
        }
        // Hadoop needs a key for each reducer.
        for (int i = 0; sample.kept.size() < job.getNumReduceTasks(); i++) {
            sample.kept.add(sample.kept.get(i));
        }
        return (K[]) sample.kept.toArray();
    }

    @SuppressWarnings("unchecked") // The job's mapper takes its input's records.
    private void map(InputFormat<K, V> input, InputSplit split, int index, Job trial, Consumer<Object> sample)
            throws IOException, InterruptedException, ClassNotFoundException {
        TaskAttemptID id = new TaskAttemptID("sample", 0, TaskType.MAP, index, 0);
        Configuration conf = Job.getInstance(trial.getConfiguration()).getConfiguration();
        TaskAttemptContext task = new TaskAttemptContextImpl(conf, id);
        OutputCommitter committer =
                ReflectionUtils.newInstance(trial.getOutputFormatClass(), conf).getOutputCommitter(task);
        Mapper<K, V, Object, Object> mapper =
                (Mapper<K, V, Object, Object>) ReflectionUtils.newInstance(trial.getMapperClass(), conf);
        try (RecordReader<K, V> reader = input.createRecordReader(split, task)) {
            Mapper<K, V, Object, Object>.Context context = new WrappedMapper<K, V, Object, Object>()
                    .getMapContext(
                            new MapContextImpl<>(
                                    conf,
                                    id,
                                    reader,
                                    null,
                                    committer,
                                    new TaskAttemptContextImpl.DummyReporter(),
                                    split) {
                                @Override
                                public void write(Object key, Object value) {
                                    sample.accept(key);
                                }
                            });
            reader.initialize(split, context);
            mapper.run(context);
        }
    }

    private final class Reservoir implements Consumer<Object> {
        final List<Object> kept = new ArrayList<>();
        private final Configuration conf;
        private final Random random = new Random(0);
        private long seen;

        Reservoir(Configuration conf) {
            this.conf = conf;
        }

        @Override
        public synchronized void accept(Object key) {
            long place = ++seen <= keys ? seen - 1 : random.nextLong(seen);
            if (place == kept.size() && place < keys) {
                kept.add(Shuffles.toKeep(key, conf));
            } else if (place < keys) {
                kept.set((int) place, Shuffles.toKeep(key, conf));
            }
        }
    }
}
