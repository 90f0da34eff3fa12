package io.splitwright.formattests.support;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.FormatCounter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** The counters of readers. */
public final class Counts extends StatusReporter {
    private final Counters counters = new Counters();

    /** What reading a file counts, having checked that pieces of three bytes give the same sum. */
    public static long underCuts(InputFormat<?, ?> format, Configuration conf, Path file, FormatCounter counter)
            throws Exception {
        long whole =
                read(format, conf, file, Files.size(file)).getCounter(counter).getValue();
        assertThat(read(format, conf, file, 3).getCounter(counter).getValue()).isEqualTo(whole);
        return whole;
    }

    private static Counts read(InputFormat<?, ?> format, Configuration conf, Path file, long pieceSize)
            throws Exception {
        Counts counts = new Counts();
        long size = Files.size(file);
        for (long start = 0; start < size; start += pieceSize) {
            Tasks.read(
                    format,
                    new FileSplit(hadoopPath(file), start, Math.min(pieceSize, size - start), new String[0]),
                    new TaskAttemptContextImpl(conf, new TaskAttemptID(), counts));
        }
        return counts;
    }

    @Override
    public Counter getCounter(Enum<?> name) {
        return counters.findCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
        return counters.findCounter(group, name);
    }

    @Override
    public void progress() {}

    @Override
    public float getProgress() {
        return 0;
    }

    @Override
    public void setStatus(String status) {}
}
