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
    private static final String TAKERS = "takers";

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

    /** A file has the lines of one step. If they do not name it, two might take them: then the later one sees both. */
    static void requireOneTaker(String file, String step, JobContext job) throws IOException {
        Optional<Directory> staging = Staging.of(job);
        if (staging.isEmpty()) {
            return;
        }
        String takers = TAKERS + "/" + RejectFile.digest(file);
        staging.get().makeDirectories(takers + "/" + RejectFile.digest(step));
        if (staging.get().list(takers).size() > 1) {
            throw new IOException("The lines of " + file + " name no map step, and both " + step
                    + " and another would take them. Give that file only to the step whose records it holds.");
        }
    }

    /** Their names, once all tasks have ended. */
    public static List<String> files(JobContext job) throws IOException {
        Optional<Directory> staging = Staging.of(job);
        return staging.isPresent() ? staging.get().list(NOTES) : List.of();
    }
}
