package io.splitwright.formattests.support;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Calls a format as an engine does, but on the test's own thread, so that its exceptions reach the test. */
public final class Tasks {
    private Tasks() {}

    public static TaskAttemptContext attempt(Configuration conf, int task, int attempt) {
        return new TaskAttemptContextImpl(conf, new TaskAttemptID("test", 1, TaskType.MAP, task, attempt));
    }

    /** A job context whose input is {@code input}. */
    public static JobContext reading(Configuration conf, Path input) throws IOException {
        Job job = Job.getInstance(conf);
        FileInputFormat.setInputPaths(job, hadoopPath(input));
        return job;
    }

    /** Plans {@code input} and reads every split, in order. */
    public static <V> List<V> read(InputFormat<?, V> format, Configuration conf, Path input)
            throws IOException, InterruptedException {
        JobContext job = reading(conf, input);
        List<V> records = new ArrayList<>();
        int task = 0;
        for (InputSplit split : format.getSplits(job)) {
            records.addAll(read(format, split, attempt(job.getConfiguration(), task++, 0)));
        }
        return records;
    }

    public static <V> List<V> read(InputFormat<?, V> format, InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        List<V> records = new ArrayList<>();
        try (RecordReader<?, V> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                records.add(reader.getCurrentValue());
            }
        }
        return records;
    }

    /** Writes {@code records} to the new directory {@code output} in one task, and commits the job. */
    public static <V> void write(OutputFormat<Object, V> format, Configuration conf, Path output, List<V> records)
            throws IOException, InterruptedException {
        Job job = Job.getInstance(conf);
        FileOutputFormat.setOutputPath(job, hadoopPath(output));
        TaskAttemptContext context = attempt(job.getConfiguration(), 0, 0);
        format.checkOutputSpecs(context);
        OutputCommitter committer = format.getOutputCommitter(context);
        committer.setupJob(context);
        committer.setupTask(context);
        RecordWriter<Object, V> writer = format.getRecordWriter(context);
        try {
            for (V record : records) {
                writer.write(null, record);
            }
        } finally {
            writer.close(context);
        }
        if (committer.needsTaskCommit(context)) {
            committer.commitTask(context);
        }
        committer.commitJob(context);
    }
}
