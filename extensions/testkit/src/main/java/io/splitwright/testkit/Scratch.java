package io.splitwright.testkit;

import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/** A private temporary directory that is gone once closed. */
final class Scratch implements Closeable {
    private final java.nio.file.Path directory;

    Scratch() throws IOException {
        directory = Files.createTempDirectory("splitwright-testkit");
    }

    Path resolve(String name) {
        return Subject.hadoopPath(directory.resolve(name));
    }

    /** Keeps skipped records out of a real job's directory, and lifts the limit on their share. */
    void takeRejected(Configuration conf) {
        conf.set(TaskRejects.DIRECTORY.name(), resolve("rejected").toString());
        conf.set(TaskRejects.MAX_SHARE.name(), "1");
    }

    void empty() throws IOException {
        if (!FileUtil.fullyDeleteContents(directory.toFile())) {
            throw new IOException("Cannot empty the temporary directory " + directory);
        }
    }

    @Override
    public void close() throws IOException {
        empty();
        Files.delete(directory);
    }
}
