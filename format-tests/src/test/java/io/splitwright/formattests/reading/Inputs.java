package io.splitwright.formattests.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RejectedRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** An input directory whose small files make one split, and a directory for its rejected records. */
final class Inputs {
    final Path directory;
    final Configuration conf;
    private final org.apache.hadoop.fs.Path rejected;
    private String scheme = "file";

    Inputs(Path scratch) throws IOException {
        directory = Files.createDirectory(scratch.resolve("in"));
        rejected = LocalJobs.hadoopPath(scratch.resolve("rejected"));
        conf = LocalJobs.configuration(scratch);
        conf.set("splitwright.rejected.dir", rejected.toString());
        conf.setInt("splitwright.split.parallelism", 1);
        conf.setClass("fs.remote.impl", RemoteFileSystem.class, FileSystem.class);
    }

    /** From now on, the directory is reached through a {@link RemoteFileSystem}, or on the local disk for {@code file}. */
    RemoteFileSystem through(String scheme) throws IOException {
        this.scheme = scheme;
        return ((RemoteFileSystem) FileSystem.get(RemoteFileSystem.ROOT, conf)).reset();
    }

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.write(directory.resolve(name), bytes);
    }

    void writeSparse(String name, long length) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(directory.resolve(name).toFile(), "rw")) {
            file.seek(length - 1);
            file.write(1);
        }
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    InputSplit plan(InputFormat<?, ?> format) throws IOException, InterruptedException {
        Job job = Job.getInstance(conf);
        FileInputFormat.setInputPaths(job, new org.apache.hadoop.fs.Path(scheme, null, directory.toString()));
        List<InputSplit> splits = format.getSplits(job);
        if (splits.size() != 1) {
            throw new AssertionError("Expected one split: " + splits);
        }
        return splits.get(0);
    }

    <V> List<V> read(InputFormat<?, V> format) throws IOException, InterruptedException {
        return read(format, plan(format));
    }

    <V> List<V> read(InputFormat<?, V> format, InputSplit split) throws IOException, InterruptedException {
        return Tasks.read(format, split, Tasks.attempt(conf, 0, 0));
    }

    <K, V> RecordReader<K, V> open(InputFormat<K, V> format) throws IOException, InterruptedException {
        InputSplit split = plan(format);
        TaskAttemptContext context = Tasks.attempt(conf, 0, 0);
        RecordReader<K, V> reader = format.createRecordReader(split, context);
        reader.initialize(split, context);
        return reader;
    }

    List<RejectedRecord> rejected() throws IOException {
        return RejectedRecord.readAll(conf, rejected);
    }
}
