package io.splitwright.formattests.framed;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.Counts;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** A folder and a configuration, to make small files and read them in many ways. */
final class Bench {
    static final String BUFFER = "splitwright.read.buffer.size";

    private static final Configuration DEFAULTS = loaded();

    final Configuration conf = new Configuration(DEFAULTS);
    private final Path folder;
    private int made;

    Bench(Path folder) {
        this.folder = folder;
        keepRejectsAfresh();
    }

    private static Configuration loaded() {
        Configuration conf = new Configuration();
        conf.get("fs.defaultFS");
        return conf;
    }

    Path file(String text) throws IOException {
        return file(".txt", text.getBytes(UTF_8));
    }

    Path file(String extension, byte[] bytes) throws IOException {
        return Files.write(folder.resolve("file" + made++ + extension), bytes);
    }

    <V> List<V> read(InputFormat<?, V> format, Path input) throws IOException, InterruptedException {
        return Tasks.read(format, conf, input);
    }

    /** Reads a file as pieces that meet at the given ascending offsets, whether or not the format would cut it. */
    <V> List<V> readCut(InputFormat<?, V> format, Path file, long... cuts) throws IOException, InterruptedException {
        List<V> records = new ArrayList<>();
        for (int i = 0; i <= cuts.length; i++) {
            long start = i == 0 ? 0 : cuts[i - 1];
            long end = i == cuts.length ? Files.size(file) : cuts[i];
            FileSplit split = new FileSplit(hadoopPath(file), start, end - start, new String[0]);
            records.addAll(Tasks.read(format, split, Tasks.attempt(conf, i, 0)));
        }
        return records;
    }

    /** Gives the file's records, having checked that every cut and tiny buffers give the same. */
    <V> List<V> readEveryWay(InputFormat<?, V> format, Path file) throws IOException, InterruptedException {
        conf.unset(BUFFER);
        List<V> records = read(format, file);
        for (String size : List.of("1", "3", "")) {
            conf.set(BUFFER, size);
            assertThat(read(format, file))
                    .usingRecursiveFieldByFieldElementComparator()
                    .isEqualTo(records);
            assertThat(SplitChecker.of(format, conf).check(file).assertExact().cutsTried())
                    .isPositive();
        }
        return records;
    }

    /** What reading a file counts, having checked that small pieces count the same in all. */
    long count(InputFormat<?, ?> format, Path file, FormatCounter counter) throws Exception {
        return Counts.underCuts(format, conf, file, counter);
    }

    /** Reads one piece of a file. */
    <V> List<V> readPiece(InputFormat<?, V> format, Path file, long start, long length)
            throws IOException, InterruptedException {
        return Tasks.read(
                format, new FileSplit(hadoopPath(file), start, length, new String[0]), Tasks.attempt(conf, 0, 0));
    }

    int splitCount(InputFormat<?, ?> format, Path file, long maxSize) throws IOException, InterruptedException {
        Configuration planning = new Configuration(conf);
        planning.setLong("mapreduce.input.fileinputformat.split.maxsize", maxSize);
        return format.getSplits(Tasks.reading(planning, file)).size();
    }

    /** Writes the records in one task, and gives its part file. */
    <V> Path write(OutputFormat<Object, V> format, List<V> records) throws IOException, InterruptedException {
        Path output = newPath();
        Tasks.write(format, conf, output, records);
        List<String> names = LocalJobs.filesBelow(output);
        assertThat(names).hasSize(1);
        return output.resolve(names.get(0));
    }

    Path newPath() {
        return folder.resolve("out" + made++);
    }

    /** The records that were skipped since the last call. */
    List<RejectedRecord> takeRejected() throws IOException {
        List<RejectedRecord> rejected =
                RejectedRecord.readAll(conf, new org.apache.hadoop.fs.Path(conf.get("splitwright.rejected.dir")));
        keepRejectsAfresh();
        return rejected;
    }

    private void keepRejectsAfresh() {
        conf.set("splitwright.rejected.dir", hadoopPath(newPath()).toString());
    }
}
