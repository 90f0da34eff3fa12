package io.splitwright.formattests.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.SkippedRecord;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;

/** A format on two engines, and a folder to try it in. */
record Subject<T>(RecordFormat<T> format, InputFormat<?, T> input, Path folder) {
    /** What reading gave: the records, and the offset and the reason of each that was skipped. */
    record Reading<T>(List<T> records, List<String> rejected) {}

    Path write(List<T> records) throws IOException {
        Path file = Files.createTempFile(folder, "written", ".dat");
        format.write(file, records);
        return file;
    }

    Path file(byte[] bytes) throws IOException {
        return Files.write(Files.createTempFile(folder, "given", ".dat"), bytes);
    }

    Path file(String text) throws IOException {
        return file(text.getBytes(UTF_8));
    }

    /** The records of a good file, which Hadoop gives too under every cut. */
    List<T> read(Path file) throws IOException, InterruptedException {
        Configuration conf = new Configuration(false);
        conf.set("splitwright.read.buffer.size", "5");
        assertThat(SplitChecker.of(input, conf).check(file).assertExact().cutsTried())
                .isPositive();
        try (Stream<T> stream = format.read(file)) {
            List<T> records = stream.toList();
            assertThat(Tasks.read(input, conf, file)).isEqualTo(records);
            return records;
        }
    }

    /** Reads in pieces of a size, and skips what is bad. */
    Reading<T> readInPieces(Path file, long size) throws IOException {
        List<SkippedRecord> rejected = new ArrayList<>();
        try (Stream<T> stream = format.read(
                file,
                FileOption.onBadRecord(rejected::add),
                FileOption.setting("splitwright.rejected.max.share", "1"),
                FileOption.setting("splitwright.split.max.size", "" + size))) {
            List<T> records = stream.parallel().toList();
            return new Reading<>(
                    records,
                    rejected.stream()
                            .sorted(Comparator.comparingLong(SkippedRecord::offset))
                            .map(each -> each.offset() + ": " + each.reason())
                            .toList());
        }
    }

    /** The same for any size. */
    Reading<T> readSkipping(Path file) throws IOException {
        Reading<T> whole = readInPieces(file, 1 << 20);
        for (int size : new int[] {1, 4, 11}) {
            assertThat(readInPieces(file, size)).isEqualTo(whole);
        }
        return whole;
    }
}
