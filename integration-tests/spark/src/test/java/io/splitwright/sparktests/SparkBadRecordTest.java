package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.spark.SparkFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkBadRecordTest {
    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Lenient(int id) {}

    @DelimitedInput
    record Strict(int id) {}

    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Letter(@FilePath String path, @Content String text) {}

    private Path folder;
    private Path rejected;
    private String file;
    private SparkFormat<Lenient> lenient;

    @BeforeEach
    void writeRowsWithTwoBadOnes(@TempDir Path temporary) throws IOException {
        folder = temporary;
        rejected = folder.resolve("rejected");
        file = write(folder.resolve("rows.csv"), "id\n1\nx\n2\n3\ny\n4\n").toString();
        lenient = SparkFormat.of(Lenient.class).setting("splitwright.rejected.dir", rejected.toString());
    }

    @Test
    void skippedRecordsAreKeptOnceHoweverOftenAndHoweverFarTheRddIsRead() throws Exception {
        JavaRDD<Lenient> rows = lenient.read(SPARK, file);

        assertThat(rows.take(2)).hasSize(2);
        assertThat(rows.count()).isEqualTo(4);
        assertThat(rows.union(rows).count()).isEqualTo(8);
        assertThat(rows.take(2)).hasSize(2);

        assertThat(kept()).extracting(RejectedRecord::offset).containsExactly(5L, 11L);
        assertThat(filesBelow(rejected)).hasSize(1);
    }

    @Test
    void skippedRecordsAreKeptOnceUnderCutsAndRetries() throws Exception {
        JavaRDD<Lenient> rows = lenient.setting("mapreduce.input.fileinputformat.split.maxsize", "8")
                .read(SPARK, file)
                .map(row -> {
                    if (row.id() % 2 == 0 && TaskContext.get().attemptNumber() == 0) {
                        throw new IllegalStateException("the first attempt dies midway");
                    }
                    return row;
                });

        assertThat(rows.getNumPartitions()).isEqualTo(2);
        assertThat(rows.collect()).extracting(Lenient::id).containsExactlyInAnyOrder(1, 2, 3, 4);
        assertThat(kept()).extracting(RejectedRecord::offset).containsExactly(5L, 11L);
    }

    @Test
    void aSkippedWholeFileIsKeptByName() throws Exception {
        write(folder.resolve("letters/good.txt"), "a");
        Files.write(folder.resolve("letters/bad.txt"), new byte[] {'a', (byte) 0xC3});

        List<Letter> letters = SparkFormat.of(Letter.class)
                .setting("splitwright.rejected.dir", rejected.toString())
                .read(SPARK, folder.resolve("letters").toString())
                .collect();

        assertThat(letters).containsExactly(new Letter("good.txt", "a"));
        assertThat(kept()).singleElement().matches(record -> record.file().endsWith("/bad.txt"));
    }

    @Test
    void skippingWithNowhereToKeepIsRefusedBeforeAnyTaskRuns() {
        assertThatThrownBy(() -> SparkFormat.of(Lenient.class).read(SPARK, file).getNumPartitions())
                .hasMessageContaining("splitwright.rejected.dir");
    }

    @Test
    void theJobFailsIfSkippedRecordsCannotBeKept() throws Exception {
        write(rejected, "a file is in the way");

        assertThatThrownBy(() -> lenient.read(SPARK, file).count()).hasMessageContaining("Cannot keep");
    }

    @Test
    void aBadRecordFailsTheJobByDefault() {
        assertThatThrownBy(() -> SparkFormat.of(Strict.class).read(SPARK, file).count())
                .hasMessageContaining("rows.csv at offset 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"40", "99999"})
    void theShareIsTheRddsWhereverTheCutsFall(String splitSize) throws Exception {
        SparkFormat<Lenient> cut = lenient.setting("mapreduce.input.fileinputformat.split.maxsize", splitSize);
        write(folder.resolve("bad/empty.csv"), "");
        write(folder.resolve("bad/rows.csv"), "id\n" + "x\n".repeat(71));
        JavaRDD<Lenient> allBad = cut.read(SPARK, folder.resolve("bad").toString());

        assertThatThrownBy(allBad::count).hasMessageContaining("71 of the job's 71 records are bad");
        assertThatThrownBy(allBad::collect).hasMessageContaining("71 of the job's 71 records are bad");

        Path run = write(folder.resolve("run.csv"), "id\n" + "x\n".repeat(101) + "1\n".repeat(2000));
        assertThat(lenient.setting("mapreduce.input.fileinputformat.split.maxsize", splitSize + "0")
                        .read(SPARK, run.toString())
                        .count())
                .isEqualTo(2000);
    }

    @Test
    void aVariableInAPathIsTextOrRefused() throws Exception {
        Path odd = write(folder.resolve("${user.name}/rows.csv"), "id\n7\n").getParent();
        JavaRDD<Lenient> rows = lenient.read(SPARK, odd.toString());

        assertThat(rows.collect()).containsExactly(new Lenient(7));
        assertThatThrownBy(() -> lenient.write(rows, odd + "/out")).hasMessageContaining("would replace");
        assertThatThrownBy(() -> lenient.setting("splitwright.rejected.dir", odd + "/kept")
                        .read(SPARK, file)
                        .count())
                .hasMessageContaining("would replace");
    }

    private List<RejectedRecord> kept() throws IOException {
        return RejectedRecord.readAll(new Configuration(), new org.apache.hadoop.fs.Path(rejected.toUri()));
    }
}
