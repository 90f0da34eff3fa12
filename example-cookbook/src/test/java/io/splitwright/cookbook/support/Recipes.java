package io.splitwright.cookbook.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.splitwright.testkit.SplitChecker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** What the tests of the recipes share. */
public final class Recipes {
    private Recipes() {}

    /** A public test file. The calling test is skipped when the build names no data folder. */
    public static Path publicData(String relative) {
        String folder = System.getProperty("splitwright.testData", "");
        assumeFalse(folder.isEmpty(), "set -Dsplitwright.testData to the folder of public test files");
        return Path.of(folder, relative);
    }

    public static org.apache.hadoop.fs.Path hadoop(Path path) {
        return new org.apache.hadoop.fs.Path(path.toUri());
    }

    /** A configuration for a quick local job that keeps Hadoop's own files below {@code scratch}. */
    public static Configuration configuration(Path scratch) {
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", scratch.resolve("tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                scratch.resolve("staging").toString());
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
        return conf;
    }

    /** Checks that the file is cut, and that some cuts change nothing. */
    public static void assertCut(InputFormat<?, ?> format, Path file, int cuts) throws Exception {
        assertThat(SplitChecker.of(format)
                        .maxCuts(cuts)
                        .check(file)
                        .assertExact()
                        .cutsTried())
                .isPositive();
    }

    public static <V> List<V> readUnderCuts(InputFormat<?, V> format, Path file, int cuts) throws Exception {
        assertCut(format, file, cuts);
        return read(format, file);
    }

    public static <V> List<V> read(InputFormat<?, V> format, Path file) throws Exception {
        return read(format, file, Files.size(file), new Configuration());
    }

    /** Reads the split of the file's first {@code length} bytes. */
    public static <V> List<V> read(InputFormat<?, V> format, Path file, long length, Configuration conf)
            throws Exception {
        FileSplit split = new FileSplit(hadoop(file), 0, length, new String[0]);
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        List<V> records = new ArrayList<>();
        try (RecordReader<?, V> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                records.add(reader.getCurrentValue());
            }
        }
        return records;
    }
}
