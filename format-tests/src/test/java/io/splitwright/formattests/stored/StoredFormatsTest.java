package io.splitwright.formattests.stored;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RejectedRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What an earlier release wrote still reads, whole and equal. */
class StoredFormatsTest {
    private static final Path STORED = Path.of("src/test/resources/stored-by-c72403c");

    static Set<String> layouts() {
        return Stored.RECORDS.keySet();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void partFilesReadWholeAndEqualHoweverTheyAreCut(String layout) throws Exception {
        for (long splitSize : new long[] {1 << 20, 7}) {
            assertThat(read(layout, layout, splitSize)).containsExactlyInAnyOrderElementsOf(Stored.RECORDS.get(layout));
        }
    }

    @Test
    void aCompressedPartFileReads() throws Exception {
        assertThat(read("Csv", "gzipped", 1 << 20)).containsExactlyElementsOf(Stored.RECORDS.get("Csv"));
    }

    @Test
    void rejectedRecordsReadWithTheirBytes() throws Exception {
        List<RejectedRecord> rejected =
                RejectedRecord.readAll(new Configuration(), hadoopPath(STORED.resolve("skipping/_rejected")));

        assertThat(rejected)
                .extracting(each -> each.file() + " " + each.offset() + " " + new String(each.bytes(), UTF_8))
                .containsExactly(
                        "file:/tmp/in/notes/bad.txt 0 ",
                        "file:/tmp/in/rows.csv 15 x,\"Kö\nln\"",
                        "the shuffle of R 0 Row[id=3, city=Bern]");
        assertThat(rejected.get(2)).isEqualTo(new RejectedRecord("the shuffle of R", 0, "no \"three\""));
    }

    private static List<Object> read(String layout, String folder, long splitSize) throws Exception {
        Class<?> format = Class.forName(Stored.class.getName() + "_" + layout + "InputFormat");
        Configuration conf = new Configuration();
        conf.set("splitwright.split.min.size", "1");
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, splitSize);
        return List.copyOf(
                Tasks.read((InputFormat<?, ?>) format.getConstructor().newInstance(), conf, STORED.resolve(folder)));
    }
}
