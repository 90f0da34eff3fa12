package io.splitwright.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.testkit.CutFault.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitCheckerTest {
    @TempDir
    Path folder;

    @Test
    void catchesTextInputFormatOnATerminatorThatOverlapsItself() throws Exception {
        CutReport report =
                SplitChecker.of(new TextInputFormat(), endingIn("||")).check(file("a|||b|||c"));

        assertThat(report.records()).isEqualTo(3);
        assertThat(report.fault().orElseThrow().cuts()).containsExactly(2L);
        assertThatThrownBy(report::assertExact)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("data.txt", "a cut at offset 2", "(4 in place of 3)", "record 3 is \"b\"");
    }

    @Test
    void catchesTextInputFormatLosingARecord() throws Exception {
        CutReport report =
                SplitChecker.of(new TextInputFormat(), endingIn("aab")).check(file("xaaaby"));

        assertThat(report.fault().orElseThrow().kind()).isEqualTo(Kind.LOSES);
    }

    @Test
    void passesPlainLinesUnderEveryCut() throws Exception {
        CutReport report = SplitChecker.of(new TextInputFormat()).check(file("a\r\nbb\r\n\r\nc"));

        assertThat(report.assertExact().cutsTried()).isEqualTo(9);
        assertThat(report.toString()).endsWith("4 records, the same under every cut");
    }

    @Test
    void passesHadoopsOtherFormats() throws Exception {
        Configuration conf = new Configuration();
        FixedLengthInputFormat.setRecordLength(conf, 4);
        Path file = file("a\t1\nb\t2\nc\t3\n");

        for (InputFormat<?, ?> format : List.<InputFormat<?, ?>>of(
                new FixedLengthInputFormat(),
                new KeyValueTextInputFormat(),
                new NLineInputFormat(),
                new CombineTextInputFormat())) {
            CutReport report = SplitChecker.of(format, conf).check(file).assertExact();
            assertThat(report.records()).isEqualTo(3);
            assertThat(report.cutsTried()).isPositive();
        }
    }

    @Test
    void variesTheSplitSizeOfAFormatThatPlansItsOwnSplits() throws Exception {
        CutReport report =
                SplitChecker.of(new CombineTextInputFormat(), endingIn("||")).check(file("a|||b|||c"));

        assertThat(report.toString()).contains("a split size of 1 doubles");
    }

    @SuppressWarnings("ArrayRecordComponent") // Arrays are what is under test.
    record Holder(byte[] bytes, List<int[]> numbers) {}

    @Test
    void comparesArraysByContent() throws Exception {
        Path file = file("a\nb\nc\n");
        Lines<Holder> right = Lines.of(line -> new Holder(line.getBytes(UTF_8), List.of(new int[] {1})));
        Lines<Holder> wrong = new Lines<>((line, offset, split) ->
                new Holder(line.getBytes(UTF_8), List.of(new int[] {split.getStart() == 3 ? 2 : 1})));

        assertThat(SplitChecker.of(right).check(file).isExact()).isTrue();
        assertThat(fault(wrong, file).kind()).isEqualTo(Kind.CHANGES);
        assertThat(fault(wrong, file).cuts()).containsExactly(3L);
        assertThat(SplitChecker.of(wrong).comparing(Holder::bytes).check(file).isExact())
                .isTrue();
    }

    @Test
    void seesAChangeInAValueThatTheReaderReuses() throws Exception {
        StringBuilder reused = new StringBuilder();
        Lines<StringBuilder> format = new Lines<>((line, offset, split) ->
                reused.replace(0, reused.length(), offset == 2 && split.getStart() == 1 ? "?" : line));

        assertThat(fault(format, file("a\nb\nc\n")).cuts()).containsExactly(1L);
    }

    @Test
    void reportsAReadThatFailsOnlyUnderACut() throws Exception {
        Lines<String> format = new Lines<>((line, offset, split) -> split.getStart() == 3 ? line.substring(9) : line);

        CutFault fault = fault(format, file("a\nb\nc\n"));

        assertThat(fault.kind()).isEqualTo(Kind.FAILS);
        assertThat(fault.cuts()).containsExactly(3L);
        assertThat(fault.cause()).containsInstanceOf(StringIndexOutOfBoundsException.class);
    }

    @Test
    void findsAFaultThatTakesTwoCuts() throws Exception {
        Lines<String> format =
                new Lines<>((line, offset, split) -> split.getStart() == 3 && split.getLength() == 1 ? null : line);

        assertThat(fault(format, file("a\nb\nc\nd\n")).cuts()).containsExactly(3L, 4L);
    }

    @Test
    void refusesAFileThatCannotBeReadWholeUnlessAllowed() throws Exception {
        Path file = file("1\nx\n3\n");
        SplitChecker<Integer> checker = SplitChecker.of(Lines.of(Integer::parseInt));

        assertThatThrownBy(() -> checker.check(file)).hasMessageContainingAll("even whole", "\"x\"");
        assertThat(checker.allowingFailure().check(file).assertExact().uncutFailure())
                .isPresent();
    }

    @Test
    void reportsACutThatHidesAFailure() throws Exception {
        Lines<Integer> format = new Lines<>((line, offset, split) -> split.getStart() > 0 ? 0 : Integer.parseInt(line));

        CutReport report = SplitChecker.of(format).allowingFailure().check(file("1\nx\n"));

        assertThat(report.fault().orElseThrow().kind()).isEqualTo(Kind.HIDES_FAILURE);
    }

    @Test
    void doesNotCutWhatTheFormatRefusesToCut() throws Exception {
        Path file = folder.resolve("data.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("a\nb\n".getBytes(UTF_8));
        }

        CutReport report = SplitChecker.of(new TextInputFormat()).check(file).assertExact();

        assertThat(report.records()).isEqualTo(2);
        assertThat(report.cutsTried()).isZero();
        assertThat(report.whyNotCut()).isPresent();
    }

    @Test
    void ignoresPositionsInACompressedFile() throws Exception {
        Path file = folder.resolve("data.bz2");
        BZip2Codec codec = new BZip2Codec();
        Configuration conf = new Configuration();
        conf.setInt("bzip2.compress.blocksize", 1);
        codec.setConf(conf);
        try (OutputStream out = codec.createOutputStream(Files.newOutputStream(file))) {
            out.write(numberedLines(30_000).getBytes(UTF_8));
        }

        CutReport report = SplitChecker.of(new TextInputFormat()).maxCuts(6).check(file);

        assertThat(report.assertExact().records()).isEqualTo(30_000);
        assertThat(report.cutsTried()).isEqualTo(6);
    }

    @Test
    void aimsTheSampleAtRecordStarts() throws Exception {
        Path file = file(("x".repeat(9_999) + "\n").repeat(100));
        Lines<Integer> format = new Lines<>(
                (line, offset, split) -> split.getStart() > 0 && split.getStart() % 10_000 == 0 ? null : line.length());

        CutReport report = SplitChecker.of(format).check(file);

        assertThat(report.cutsTried()).isEqualTo(256);
        assertThat(report.fault().orElseThrow().cuts()).singleElement().matches(cut -> cut % 10_000 == 0);
    }

    @Test
    void takesAFileNameLiterally() throws Exception {
        Path file = Files.writeString(folder.resolve("[1], 50%20 {a}.txt"), "a\nb\n");

        assertThat(SplitChecker.of(new TextInputFormat()).check(file).records()).isEqualTo(2);
    }

    @Test
    void checksAnEmptyFile() throws Exception {
        assertThat(SplitChecker.of(new TextInputFormat()).check(file("")).records())
                .isZero();
    }

    private static String numberedLines(int count) {
        return IntStream.range(0, count).mapToObj(i -> "line " + i + "\n").collect(Collectors.joining());
    }

    private static CutFault fault(InputFormat<?, ?> format, Path file) throws Exception {
        return SplitChecker.of(format).check(file).fault().orElseThrow();
    }

    private static Configuration endingIn(String terminator) {
        Configuration conf = new Configuration();
        conf.set("textinputformat.record.delimiter", terminator);
        return conf;
    }

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("data.txt"), content);
    }
}
