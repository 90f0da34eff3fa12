package io.splitwright.formattests.containers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Makes archives, and takes records out of streams. */
final class Packing {
    private Packing() {}

    /** Takes a name, then its text, and so on. */
    static byte[] tar(String... members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            for (int i = 0; i < members.length; i += 2) {
                byte[] data = members[i + 1].getBytes(UTF_8);
                TarArchiveEntry entry = new TarArchiveEntry(members[i], true);
                entry.setSize(data.length);
                tar.putArchiveEntry(entry);
                tar.write(data);
                tar.closeArchiveEntry();
            }
        }
        return file.toByteArray();
    }

    static byte[] zip(String... members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (int i = 0; i < members.length; i += 2) {
                zip.putNextEntry(new ZipEntry(members[i]));
                zip.write(members[i + 1].getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }

    static byte[] gzip(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(file)) {
            out.write(data);
        }
        return file.toByteArray();
    }

    static byte[] archive(String name, String... members) throws IOException {
        return name.endsWith(".zip") ? zip(members) : name.endsWith(".tar") ? tar(members) : gzip(tar(members));
    }

    static <T> List<T> all(Stream<T> records) {
        try (records) {
            return records.toList();
        }
    }

    static <T> List<T> readCut(InputFormat<?, T> format, Configuration conf, Path file, long... cuts) throws Exception {
        List<T> records = new ArrayList<>();
        for (int i = 0; i <= cuts.length; i++) {
            long start = i == 0 ? 0 : cuts[i - 1];
            long end = i == cuts.length ? Files.size(file) : cuts[i];
            FileSplit split = new FileSplit(LocalJobs.hadoopPath(file), start, end - start, new String[0]);
            records.addAll(Tasks.read(format, split, Tasks.attempt(conf, i, 0)));
        }
        return records;
    }
}
