package io.splitwright.runtime.hadoop.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Rejected records hold columns that the record leaves out on purpose, so by default only their owner reads them. */
public final class RejectDirectory {
    static final Setting<Integer> UMASK = new Setting<>("splitwright.rejected.umask", text -> {
        if (!text.matches("0?0[0-7]{2}")) {
            throw new IllegalArgumentException("it must be an octal umask that leaves the owner all, such as 027");
        }
        return Integer.parseInt(text, 8);
    });

    private static final int OWNER_ALONE = 0077;

    private RejectDirectory() {}

    /** The one that the job's settings name. */
    static Optional<Directory> named(Configuration conf) throws IOException {
        Optional<Path> path = TaskRejects.DIRECTORY.find(new HadoopSettings(conf));
        return path.isPresent() ? Optional.of(at(path.get(), conf)) : Optional.empty();
    }

    public static Directory at(Path path, Configuration conf) throws IOException {
        return Stores.directory(path, conf, OptionalInt.of(UMASK.get(new HadoopSettings(conf), OWNER_ALONE)));
    }

    public static List<RejectedRecord> readAll(Configuration conf, Path directory) throws IOException {
        return read(conf, directory, name -> true, Long.MAX_VALUE);
    }

    /** The first {@code most} records of the files with such names. */
    public static List<RejectedRecord> read(Configuration conf, Path directory, Predicate<String> names, long most)
            throws IOException {
        FileSystem fs = directory.getFileSystem(conf);
        FileStatus[] files;
        try {
            files = fs.listStatus(directory, file -> file.getName().endsWith(".jsonl") && names.test(file.getName()));
        } catch (FileNotFoundException e) {
            PathSettings.requireSpelledByLocale(directory, conf);
            return List.of();
        }
        List<RejectedRecord> records = new ArrayList<>();
        Arrays.sort(files);
        for (FileStatus file : files) {
            if (records.size() == most) {
                break;
            }
            try (LineNumberReader lines = new LineNumberReader(new InputStreamReader(fs.open(file.getPath()), UTF_8))) {
                for (String line = lines.readLine(); line != null && records.size() < most; line = lines.readLine()) {
                    records.add(JsonLine.read(line)
                            .orElseThrow(() -> new IOException("Line " + lines.getLineNumber() + " of " + file.getPath()
                                    + " is not a rejected record")));
                }
            }
        }
        records.sort(Comparator.comparing(RejectedRecord::file).thenComparingLong(RejectedRecord::offset));
        return records;
    }
}
