package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.spark.SparkFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each goes from plain Java through cuts, a DataFrame and a shuffle to Spark's writer, and back to plain Java. */
class SparkFurtherLayoutsTest {
    @TempDir
    Path folder;

    @DelimitedInput(dialect = DelimitedInput.Dialect.HIVE)
    record Listed(
            int id,
            List<String> tags,
            @DatePattern(DatePattern.EPOCH_SECONDS) Instant at) {}

    @PatternInput(value = "(?<id>\\d+) \\[(?<text>.*)]", template = "${id} [${text}]", fileTrailerLines = 1)
    record Logged(int id, String text) {}

    @FramedInput(xmlElement = "p")
    record Element(@Content String xml) {}

    @BinaryInput(charset = "IBM037")
    record Account(
            @Packed(sign = false) @Width(3) int id,
            @Width(4) String name) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = true)
    record Blocked(@Content Account account) {}

    @Test
    void aHiveTable() throws Exception {
        assertSurvives(Listed.class, id -> new Listed(id, List.of("a", "b" + id), Instant.ofEpochSecond(id)));
    }

    @Test
    void aLogWithATrailer() throws Exception {
        assertSurvives(Logged.class, id -> new Logged(id, "a] " + id));
    }

    @Test
    void xmlElements() throws Exception {
        assertSurvives(Element.class, id -> new Element("<p><![CDATA[</p>]]>" + id + "</p>"));
    }

    @Test
    void aBlockedMainframeFile() throws Exception {
        assertSurvives(Blocked.class, id -> new Blocked(new Account(id, "ACME")));
    }

    private <T> void assertSurvives(Class<T> type, IntFunction<T> record) throws IOException {
        List<T> records = IntStream.range(0, 200).mapToObj(record).toList();
        RecordFormat<T> files = RecordFormat.of(type).orElseThrow();
        files.write(folder.resolve("in"), records);
        SparkFormat<T> format = SparkFormat.of(type).setting("splitwright.split.max.size", "900");

        format.write(
                format.toRdd(format.readDataFrame(
                                LocalSpark.SPARK, folder.resolve("in").toString()))
                        .repartition(2),
                folder.resolve("out").toString());

        try (Stream<T> written = files.read(folder.resolve("out"))) {
            assertThat(written).containsExactlyInAnyOrderElementsOf(records);
        }
    }
}
