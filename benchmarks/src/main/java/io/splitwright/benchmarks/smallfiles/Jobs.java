package io.splitwright.benchmarks.smallfiles;

import io.splitwright.benchmarks.harness.Data;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Map-only jobs over one input, on the local runner with a task for each core and no wait between polls. */
final class Jobs {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private enum Sum {
        FILES,
        CRC
    }

    private final Configuration conf;
    private final Path input;
    private final long inputBytes;

    Jobs(Configuration base, Data data, Path input, long inputBytes) {
        this.conf = new Configuration(base);
        this.input = input;
        this.inputBytes = inputBytes;
        conf.set("hadoop.tmp.dir", data.dir().resolve("hadoop").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                data.dir().resolve("staging").toString());
        conf.setInt("mapreduce.local.map.tasks.maximum", CORES);
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 5);
    }

    Job ours() throws IOException {
        Job job = Job.getInstance(conf);
        SmallFileJobs.read(job, input);
        return job;
    }

    /** One split for each core, and listing on all of them. */
    Job combined() throws IOException {
        Job job = peer(HandWritten.Combined.class);
        FileInputFormat.setMaxInputSplitSize(job, inputBytes / CORES + 1);
        return job;
    }

    Job taskForEachFile() throws IOException {
        return peer(HandWritten.TaskForEachFile.class);
    }

    private Job peer(Class<? extends InputFormat<Text, BytesWritable>> format) throws IOException {
        Job job = Job.getInstance(conf);
        job.setInputFormatClass(format);
        FileInputFormat.setInputPaths(job, input);
        FileInputFormat.setInputDirRecursive(job, true);
        job.getConfiguration().setInt(FileInputFormat.LIST_STATUS_NUM_THREADS, CORES);
        return job;
    }

    static Tally read(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        job.setMapperClass(Checksums.class);
        job.setOutputFormatClass(NullOutputFormat.class);
        Counters counters = run(job);
        return new Tally(
                counters.findCounter(Sum.FILES).getValue(),
                counters.findCounter(Sum.CRC).getValue());
    }

    interface Copy {
        void into(Path output) throws IOException, InterruptedException, ClassNotFoundException;
    }

    /** Copies into a new local directory, which the job reaches under {@code scheme}. */
    static java.nio.file.Path copy(Data data, String scheme, Copy job)
            throws IOException, InterruptedException, ClassNotFoundException {
        java.nio.file.Path output = data.freshPath();
        job.into(new Path(scheme, null, output.toString()));
        return output;
    }

    void copyOurs(Path output) throws IOException, InterruptedException, ClassNotFoundException {
        Job job = ours();
        SmallFileJobs.write(job, output);
        run(job);
    }

    void copyCombined(Path output) throws IOException, InterruptedException, ClassNotFoundException {
        Job job = combined();
        job.setOutputFormatClass(HandWritten.FileForEachRecord.class);
        FileOutputFormat.setOutputPath(job, output);
        run(job);
    }

    /** Plans the job's input and reads each split on this thread, with no engine. */
    static Tally planAndRead(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        InputFormat<?, ?> format = ReflectionUtils.newInstance(job.getInputFormatClass(), job.getConfiguration());
        Tally tally = Tally.NONE;
        for (InputSplit split : format.getSplits(job)) {
            TaskAttemptContext task = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
            try (RecordReader<?, ?> reader = format.createRecordReader(split, task)) {
                reader.initialize(split, task);
                while (reader.nextKeyValue()) {
                    tally = tally.plus(bytesOf(reader.getCurrentValue()));
                }
            }
        }
        return tally;
    }

    private static Counters run(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        job.setNumReduceTasks(0);
        if (!job.waitForCompletion(false)) {
            throw new IOException("The job failed");
        }
        return job.getCounters();
    }

    // The peers' reader fills the whole array, so there is no padding to cut off.
    private static byte[] bytesOf(Object value) {
        return value instanceof SmallFile file ? file.bytes() : ((BytesWritable) value).getBytes();
    }

    static final class Checksums extends Mapper<Text, Object, Object, Object> {
        private Tally tally = Tally.NONE;

        @Override
        protected void map(Text path, Object value, Context context) {
            tally = tally.plus(bytesOf(value));
        }

        @Override
        protected void cleanup(Context context) {
            context.getCounter(Sum.FILES).increment(tally.files());
            context.getCounter(Sum.CRC).increment(tally.crcSum());
        }
    }
}
