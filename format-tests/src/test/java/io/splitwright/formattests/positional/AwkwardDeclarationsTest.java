package io.splitwright.formattests.positional;

import static io.splitwright.formattests.positional.Trial.hex;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("ArrayRecordComponent") // The tests compare these records by content.
class AwkwardDeclarationsTest {
    @TempDir
    java.nio.file.Path folder;

    @Target(ElementType.TYPE_USE)
    @interface Checked {}

    @FixedWidthInput(comment = "$L*/\"\\u")
    record Text(
            @Width(1) int key,
            @Width(1) String value,
            @Gap(1) @Width(1) @Checked String context,
            @Width(value = 8, nullText = "$L*/\"\\u") Optional<@Checked String> java,
            @Width(1) @Nullable Integer in,
            @Count(1) @Width(1) List<Optional<Integer>> out,
            @Count(1) Line[] record,
            @Width(1) int io) {
        Text {
            value = value.toUpperCase(Locale.ROOT);
        }

        @Override
        public int key() {
            return key;
        }

        static AwkwardDeclarationsTest_TextInputFormat format() {
            return new AwkwardDeclarationsTest_TextInputFormat();
        }
    }

    record Line(@Width(1) int text) {}

    record FileHeader(@RecordCount int count, byte first, byte $record) {}

    record Ruler(byte in, @Width(from = "in") byte[] ruler) {}

    @BinaryInput
    record Job(
            @io.splitwright.annotations.FileHeader FileHeader record,
            byte java,
            @Checked byte in,
            @Count(from = {"java", "record.$record"}) short[] count,
            @Count(from = "in") Ruler[] fileHeader,
            @Count(1) @Width(1) byte[][] elements,
            @FilePath String filePath,
            @Unsigned @Width(1) Integer $out) {}

    @BinaryInput
    record Path(byte key) {}

    @FixedWidthInput
    record Column(@Width(1) int column) {}

    @Test
    void fixedWidthRecordsRun() throws Exception {
        new Trial<>(folder, Text.format(), new AwkwardDeclarationsTest_TextOutputFormat<>())
                .assertBothWays(
                        "1A b$L*/\"\\u   34\n",
                        List.of(new Text(
                                1,
                                "a",
                                "b",
                                Optional.empty(),
                                null,
                                List.of(Optional.empty()),
                                new Line[] {new Line(3)},
                                4)));
        new Trial<>(
                        folder,
                        new AwkwardDeclarationsTest_ColumnInputFormat(),
                        new AwkwardDeclarationsTest_ColumnOutputFormat<>())
                .assertBothWays("1\n", List.of(new Column(1)));
    }

    @Test
    void binaryRecordsRun() throws Exception {
        var jobs = new Trial<>(
                folder, new AwkwardDeclarationsTest_JobInputFormat(), new AwkwardDeclarationsTest_JobOutputFormat<>());
        byte[] file = hex("00000001 00 02 01 01 00050006 0107 08 ff");
        List<Job> read = jobs.read(file);
        assertThat(read).singleElement().satisfies(job -> {
            assertThat(job.count()).containsExactly(5, 6);
            assertThat(job.fileHeader()[0].ruler()).containsExactly(7);
            assertThat(job.filePath()).endsWith(".dat");
            assertThat(job.$out()).isEqualTo(255);
        });
        assertThat(jobs.write(read)).isEqualTo(file);
        new Trial<>(
                        folder,
                        new AwkwardDeclarationsTest_PathInputFormat(),
                        new AwkwardDeclarationsTest_PathOutputFormat<>())
                .assertBothWays(hex("01"), List.of(new Path((byte) 1)));
    }
}
