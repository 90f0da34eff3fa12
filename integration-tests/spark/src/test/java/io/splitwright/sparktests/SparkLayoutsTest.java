package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.CONTEXT;
import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Width;
import io.splitwright.spark.SparkFormat;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Tuple2;

/** The splittable layouts, through Spark's own calls and through ours. */
class SparkLayoutsTest {
    @DelimitedInput
    record Row(int id, String text, Optional<LocalDate> day) {}

    @FixedWidthInput
    record Reading(
            @Width(6) String station,
            @Width(7) @ImpliedDecimals(2) BigDecimal value) {}

    @BinaryInput
    record Sample(long time, float level) {}

    @FramedInput(terminator = "||")
    record Message(@Content String text) {}

    record Layout<T extends Record>(
            SparkFormat<T> format,
            Class<T> type,
            Class<? extends InputFormat<LongWritable, T>> input,
            OutputFormat<NullWritable, T> output,
            IntFunction<T> numbered) {
        List<T> records() {
            return IntStream.range(0, 300).mapToObj(numbered).toList();
        }

        @Override
        public String toString() {
            return type.getSimpleName();
        }
    }

    @TempDir
    Path folder;

    static List<Layout<?>> layouts() {
        return List.of(
                new Layout<>(
                        SparkFormat.of(Row.class),
                        Row.class,
                        SparkLayoutsTest_RowInputFormat.class,
                        new SparkLayoutsTest_RowOutputFormat<>(),
                        i -> new Row(
                                i,
                                "a \"" + i + "\"\n" + i + ",looks like a row,",
                                Optional.of(LocalDate.ofEpochDay(i)).filter(day -> i % 3 > 0))),
                new Layout<>(
                        SparkFormat.of(Reading.class).decimal("value", 7, 2),
                        Reading.class,
                        SparkLayoutsTest_ReadingInputFormat.class,
                        new SparkLayoutsTest_ReadingOutputFormat<>(),
                        i -> new Reading("ä" + i, BigDecimal.valueOf(i - 100, 2))),
                new Layout<>(
                        SparkFormat.of(Sample.class),
                        Sample.class,
                        SparkLayoutsTest_SampleInputFormat.class,
                        new SparkLayoutsTest_SampleOutputFormat<>(),
                        i -> new Sample(i, i / 7f)),
                new Layout<>(
                        SparkFormat.of(Message.class),
                        Message.class,
                        SparkLayoutsTest_MessageInputFormat.class,
                        new SparkLayoutsTest_MessageOutputFormat<>(),
                        i -> new Message("|message\n" + i)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    <T extends Record> void sparksOwnCallsSaveThenReadEachRecordOnceUnderCuts(Layout<T> layout) throws Exception {
        Path out = folder.resolve("out");
        CONTEXT.parallelize(layout.records(), 2)
                .mapToPair(record -> new Tuple2<>(NullWritable.get(), record))
                .saveAsNewAPIHadoopFile(out.toString(), NullWritable.class, layout.type(), classOf(layout.output()));
        Files.createFile(out.resolve("empty"));
        Configuration conf = new Configuration();
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 501);

        JavaPairRDD<LongWritable, T> read = CONTEXT.newAPIHadoopFile(
                        out.toString(), layout.input(), LongWritable.class, layout.type(), conf)
                .cache();

        assertThat(read.getNumPartitions()).isGreaterThan(4);
        assertThat(read.count()).isEqualTo(300);
        assertThat(read.values().collect()).containsExactlyInAnyOrderElementsOf(layout.records());
        // Were keys reused, the cache would hold one offset for each partition.
        assertThat(read.keys().map(LongWritable::get).distinct(1).count()).isGreaterThanOrEqualTo(150);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    <T extends Record> void aDataFrameGoesToCompressedFilesAndBack(Layout<T> layout) throws Exception {
        Path out = folder.resolve("out");
        SparkFormat<T> format = layout.format()
                .setting(FileOutputFormat.COMPRESS, "true")
                .setting(FileOutputFormat.COMPRESS_CODEC, GzipCodec.class.getName());

        format.write(format.toDataFrame(SPARK, CONTEXT.parallelize(layout.records(), 2)), out.toString());

        assertThat(filesBelow(out)).hasSize(2).allMatch(name -> name.endsWith(".gz"));
        assertThat(format.toRdd(format.readDataFrame(SPARK, out.toString())).collect())
                .containsExactlyInAnyOrderElementsOf(layout.records());
    }

    @ParameterizedTest
    @MethodSource("layouts")
    <T extends Record> void noRecordsAreWrittenAndReadAsNone(Layout<T> layout) throws Exception {
        String out = folder.resolve("out").toString();

        layout.format().write(CONTEXT.parallelize(List.<T>of(), 2), out);

        assertThat(layout.format().read(SPARK, out).collect()).isEmpty();
    }

    @Test
    void sparksCsvReaderReadsWhatWeWrite() throws Exception {
        String out = folder.resolve("out").toString();
        SparkFormat<Row> format = SparkFormat.of(Row.class);
        List<Row> rows = List.of(
                new Row(1, "a \"b\",\nc", Optional.empty()), new Row(2, "d", Optional.of(LocalDate.of(2024, 3, 15))));
        format.write(CONTEXT.parallelize(rows, 2), out);

        var read = SPARK.read()
                .schema(format.schema(SPARK))
                .option("header", true)
                .option("multiLine", true)
                .option("escape", "\"")
                .csv(out);

        assertThat(format.toRdd(read).collect()).containsExactlyInAnyOrderElementsOf(rows);
    }

    @SuppressWarnings("unchecked") // The class of a generic format has no literal.
    private static <T> Class<OutputFormat<NullWritable, T>> classOf(OutputFormat<NullWritable, T> format) {
        return (Class<OutputFormat<NullWritable, T>>) format.getClass();
    }
}
