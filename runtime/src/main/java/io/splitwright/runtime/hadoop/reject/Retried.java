package io.splitwright.runtime.hadoop.reject;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.Staging;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The files in its own output's {@code _rejected/} whose records a job has read again. Its commit retires them. */
public final class Retried {
    private static final String NOTES = "retried";

    private Retried() {}

    static void note(Path file, JobContext job) throws IOException {
        Path output = FileOutputFormat.getOutputPath(job);
        Optional<Directory> staging = output == null ? Optional.empty() : Staging.of(job);
        Configuration conf = job.getConfiguration();
        if (staging.isPresent()
                && Stores.identity(file.getParent(), conf)
                        .equals(Stores.identity(new Path(output, RejectedRecord.DIRECTORY), conf))) {
            staging.get().makeDirectories(NOTES + "/" + file.getName());
        }
    }

    /** Their names, once all tasks have ended. */
    public static List<String> files(JobContext job) throws IOException {
        Optional<Directory> staging = Staging.of(job);
        return staging.isPresent() ? staging.get().list(NOTES) : List.of();
    }
}
