package io.splitwright.hive.mapred;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.hadoop.input.OffsetRecordReader;
import io.splitwright.runtime.hadoop.input.RecordInputFormat;
import io.splitwright.runtime.hadoop.plan.PlannedSplit;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/**
 * Reads the record that the setting {@code splitwright.record} names. Each key is the record's offset in its file. A
 * mapper of Hadoop Streaming gets no key, and each record as a line of JSON.
 */
public class SplitwrightInputFormat implements InputFormat<LongWritable, RecordWritable> {
    @Override
    public InputSplit[] getSplits(JobConf job, int hint) throws IOException {
        // Mappers of this API take their one file's name from the job, or from their environment.
        job.setIfUnset(InputPolicy.PACK.name(), "false");
        return plan(job).toArray(InputSplit[]::new);
    }

    /** The splits of the job's input paths. */
    protected static List<InputSplit> plan(JobConf job) throws IOException {
        List<org.apache.hadoop.mapreduce.InputSplit> planned =
                planner(MapredRecords.input(job)).getSplits(new JobContextImpl(job, null));
        String settings = CarriedSettings.encode(CarriedSettings.of(job));
        List<InputSplit> splits = new ArrayList<>();
        try {
            for (org.apache.hadoop.mapreduce.InputSplit split : planned) {
                splits.add(
                        new MapredSplit(split, ((PlannedSplit) split).pieces().get(0), settings));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while planning");
        }
        return splits;
    }

    private static <T> RecordInputFormat<LongWritable, T> planner(RecordFormat<T> format) {
        return new RecordInputFormat<>(format) {
            @Override
            public OffsetRecordReader<T> createRecordReader(
                    org.apache.hadoop.mapreduce.InputSplit split, TaskAttemptContext context) {
                return MapredReader.of(format);
            }
        };
    }

    @Override
    public RecordReader<LongWritable, RecordWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        if (job.get("stream.map.streamprocessor") != null) {
            // Streaming starts its mapper after the reader, from this same configuration.
            job.setBooleanIfUnset("stream.map.input.ignoreKey", true);
            if (split instanceof MapredSplit ours && ours.isPacked()) {
                job.unset(MRJobConfig.MAP_INPUT_FILE);
            }
        }
        return open(split, job, reporter, record -> {});
    }

    /** A reader that shows each record to {@code listener} first. */
    protected static RecordReader<LongWritable, RecordWritable> open(
            InputSplit split, JobConf job, Reporter reporter, Consumer<RecordWritable> listener) throws IOException {
        if (!(split instanceof FileSplit file)) {
            throw new IOException("Cannot read a " + split.getClass().getName() + ": give the reader a FileSplit.");
        }
        JobConf conf = split instanceof MapredSplit ours ? ours.settle(job) : job;
        return new MapredReader<>(MapredRecords.input(conf), file, conf, reporter, listener);
    }
}
