package io.splitwright.formattests.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.runtime.FileContent;
import io.splitwright.testkit.CutReport;
import io.splitwright.testkit.RoundTrip;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The testkit on generated formats. Its samples in docs/guide/testkit.md come from here. */
class GeneratedFormatsTest {
    @FramedInput(terminator = "||")
    @SplitPolicy(minSize = "1GiB")
    record Message(@Content String text, @Offset long offset) {}

    @FramedInput
    @SplitPolicy(mode = SplitPolicy.Mode.NEVER)
    record Line(@Content String text) {}

    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Count(int count) {}

    @WholeFileInput
    record Document(@FilePath String path, @Content FileContent content) {}

    @WholeFileInput
    @SuppressWarnings("ArrayRecordComponent") // The check must compare arrays by content.
    record Blob(@FilePath String path, @Content byte[] bytes) {}

    @TempDir
    Path folder;

    @Test
    void cutsASmallSampleWhateverTheDeclaredMinimum() throws Exception {
        Path file = file("a|||b|||c");
        var format = new GeneratedFormatsTest_MessageInputFormat();

        CutReport report = SplitChecker.of(format).check(file).assertExact();

        assertThat(report.records()).isEqualTo(3);
        assertThat(report.cutsTried()).isEqualTo(8);
    }

    @Test
    void givesTheFormatsReasonForNotCutting() throws Exception {
        Path file = file("a\nb\n");

        assertThat(SplitChecker.of(new GeneratedFormatsTest_LineInputFormat())
                        .check(file)
                        .toString())
                .contains("2 records; not cut", "NEVER");
        assertThat(SplitChecker.of(new GeneratedFormatsTest_DocumentInputFormat())
                        .check(file)
                        .toString())
                .contains("1 record; not cut", "each file is one record");
    }

    @Test
    void countsSkippedRecordsAndKeepsNone() throws Exception {
        CutReport report =
                SplitChecker.of(new GeneratedFormatsTest_CountInputFormat()).check(file("count\n1\nx\n3\n"));

        assertThat(report.toString()).endsWith("2 records and 1 skipped, the same under every cut");
    }

    @Test
    void roundTripsWholeFiles() throws Exception {
        List<Blob> blobs = List.of(new Blob("a/x", new byte[] {1}), new Blob("empty", new byte[0]));
        var output = new GeneratedFormatsTest_BlobOutputFormat<>();
        var input = new GeneratedFormatsTest_BlobInputFormat();

        RoundTrip.of(output, input).check(blobs).assertExact();
    }

    @Test
    void aViewLeavesOutWhatIsNotWritten() throws Exception {
        List<Message> messages = List.of(new Message("a", 0), new Message("b", 0));
        RoundTrip<Object, Message> trip = RoundTrip.of(
                new GeneratedFormatsTest_MessageOutputFormat<>(), new GeneratedFormatsTest_MessageInputFormat());

        assertThat(trip.check(messages).unexpected()).containsExactly("Message[text=\"b\", offset=3]");
        assertThat(trip.comparing(Message::text).check(messages).isExact()).isTrue();
    }

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("data.txt"), content);
    }
}
