package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.hadoop.Defaults;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import io.splitwright.runtime.hadoop.shuffle.Shuffles;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Sets a job's input and output to generated formats. */
public final class Formats {
    private Formats() {}

    /** Also makes {@code keyType} the job's key type unless one is set, so that a mapper can pass keys through. */
    public static void read(Job job, FileInputFormat<?, ?> format, Class<?> keyType, Path... paths) throws IOException {
        if (paths.length == 0) {
            throw new IllegalArgumentException("Give at least one file, directory or glob to read");
        }
        job.setInputFormatClass(format.getClass());
        PathSettings.setInputs(job, paths);
        Defaults.holdOutputBack(job.getConfiguration());
        job.getConfiguration().setIfUnset(MRJobConfig.OUTPUT_KEY_CLASS, keyType.getName());
    }

    /** The output's value type is the shuffle's too unless another is set, hence the {@code serialization}. */
    public static void write(
            Job job, FileOutputFormat<?, ?> format, RecordSerialization<?> serialization, Path directory) {
        job.setOutputFormatClass(format.getClass());
        FileOutputFormat.setOutputPath(job, directory);
        job.setOutputValueClass(serialization.type());
        Shuffles.register(job, serialization);
    }
}
