package io.splitwright.hadooptests;

import io.splitwright.sales.Folder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Plans and reads on the test's own thread, so that a test can act between two records. */
final class Reading {
    private Reading() {}

    static List<InputSplit> plan(InputFormat<?, ?> format, Folder input) throws IOException, InterruptedException {
        input.conf()
                .set(
                        "splitwright.rejected.dir",
                        input.resolve("_rejected").path().toString());
        Job job = Job.getInstance(input.conf());
        FileInputFormat.setInputPaths(job, input.path());
        return format.getSplits(job);
    }

    static RecordReader<?, ?> open(InputFormat<?, ?> format, InputSplit split, Configuration conf)
            throws IOException, InterruptedException {
        TaskAttemptContext task = new TaskAttemptContextImpl(conf, new TaskAttemptID("test", 1, TaskType.MAP, 0, 0));
        RecordReader<?, ?> reader = format.createRecordReader(split, task);
        reader.initialize(split, task);
        return reader;
    }

    /** Reads what is left, and closes the reader. */
    static List<Object> drain(RecordReader<?, ?> reader) throws IOException, InterruptedException {
        try (reader) {
            List<Object> records = new ArrayList<>();
            while (reader.nextKeyValue()) {
                records.add(reader.getCurrentValue());
            }
            return records;
        }
    }
}
