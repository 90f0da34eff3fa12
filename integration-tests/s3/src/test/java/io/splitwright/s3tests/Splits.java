package io.splitwright.s3tests;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** A planned input, read as an engine does but on the test's thread. */
record Splits<V>(InputFormat<?, V> format, Configuration conf, List<InputSplit> all) {

    static <V> Splits<V> plan(InputFormat<?, V> format, Path input, long size)
            throws IOException, InterruptedException {
        Job job = Job.getInstance(S3.configuration());
        FileInputFormat.setInputPaths(job, input);
        FileInputFormat.setMinInputSplitSize(job, size);
        FileInputFormat.setMaxInputSplitSize(job, size);
        job.getConfiguration().setInt("splitwright.split.parallelism", 1);
        job.getConfiguration().set("splitwright.rejected.dir", S3.newFolder().toString());
        return new Splits<>(format, job.getConfiguration(), format.getSplits(job));
    }

    void read(int index, Consumer<? super V> records) throws IOException, InterruptedException {
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<?, V> reader = format.createRecordReader(all.get(index), context)) {
            reader.initialize(all.get(index), context);
            while (reader.nextKeyValue()) {
                records.accept(reader.getCurrentValue());
            }
        }
    }

    List<V> readAll() throws IOException, InterruptedException {
        List<V> records = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            read(i, records::add);
        }
        return records;
    }
}
