package io.splitwright.sales;

import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** A directory on any file system, written and read by Hadoop alone. Files are compressed as their names say. */
public record Folder(Configuration conf, Path path) {
    public Folder resolve(String name) {
        return new Folder(conf, new Path(path, name));
    }

    public void write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = new Path(path, entry.getKey());
            CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
            try (OutputStream raw = fileSystem().create(file, false);
                    OutputStream out = codec == null ? raw : codec.createOutputStream(raw)) {
                out.write(entry.getValue());
            }
        }
    }

    /** Every file by relative path, except for the markers and the rejected records. */
    public Map<String, byte[]> read() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (FileStatus entry : fileSystem().listStatus(path)) {
            String name = entry.getPath().getName();
            if (List.of("_SUCCESS", "_outputs", "_sources", RejectedRecord.DIRECTORY)
                    .contains(name)) {
                continue;
            }
            if (entry.isDirectory()) {
                resolve(name).read().forEach((below, content) -> files.put(name + "/" + below, content));
                continue;
            }
            CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(entry.getPath());
            try (InputStream raw = fileSystem().open(entry.getPath());
                    InputStream in = codec == null ? raw : codec.createInputStream(raw)) {
                files.put(name, in.readAllBytes());
            }
        }
        return files;
    }

    /** The stored bytes of all files. */
    public long size() throws IOException {
        return fileSystem().getContentSummary(path).getLength();
    }

    public List<String> names() throws IOException {
        return List.of(fileSystem().listStatus(path)).stream()
                .map(entry -> entry.getPath().getName())
                .sorted()
                .toList();
    }

    /** What the job that wrote this folder rejected, sorted, with each file's path below {@code input}. */
    public List<String> rejected(Folder input) throws IOException {
        String prefix = input.path().toUri().getPath() + "/";
        return RejectedRecord.readAll(conf, new Path(path, RejectedRecord.DIRECTORY)).stream()
                .map(bad -> bad.file().substring(bad.file().indexOf(prefix) + prefix.length()) + " at " + bad.offset()
                        + ": " + bad.reason())
                .sorted()
                .toList();
    }

    private FileSystem fileSystem() throws IOException {
        return path.getFileSystem(conf);
    }
}
