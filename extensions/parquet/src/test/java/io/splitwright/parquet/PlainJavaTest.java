package io.splitwright.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.Partition;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partitions and wide tables, without an engine. */
class PlainJavaTest {
    @ParquetOutput
    record Visit(int turn, @Partition int site, String page) {}

    @ParquetOutput(compression = ParquetOutput.Compression.ZSTD)
    sealed interface Event {
        record Opened(
                @Partition("on") @DatePattern("yyyyMMdd") LocalDate day, String by) implements Event {}

        record Closed(
                @Partition("on") @DatePattern("yyyyMMdd") LocalDate day) implements Event {}
    }

    @TempDir
    Path folder;

    /** Goes round all partitions again and again, with more bytes than the heap holds. */
    static final class Visits {
        public static void main(String[] args) throws IOException {
            PlainJavaTest_VisitParquet.write(
                    Path.of(args[0]),
                    IntStream.range(0, 100_000)
                            .mapToObj(i ->
                                    new Visit(i / 10_000, i * 7919 % 10_000, "p".repeat(500) + i * 7919 % 10_000)));
        }

        private Visits() {}
    }

    /** Two threads share a schema that was made at run time, in which no value repeats. */
    static final class Wide {
        public static void main(String[] args) throws Exception {
            RecordSchema<Integer> schema = RecordSchema.of(Integer.class, values -> 0);
            for (int column = 0; column < 200; column++) {
                schema = schema.required("c" + column, Scalar.STRING, row -> Integer.toString(row, 36));
            }
            ParquetFormat<Integer> format = ParquetFormat.of(schema);
            FutureTask<Void> other = new FutureTask<>(() -> {
                format.write(
                        Path.of(args[0], "a.parquet"), IntStream.range(0, 6000).boxed());
                return null;
            });
            new Thread(other).start();
            format.write(
                    Path.of(args[0], "b.parquet"), IntStream.range(6000, 12_000).boxed());
            other.get();
        }

        private Wide() {}
    }

    private void runInSmallHeapWithoutHadoop(Class<?> main) throws Exception {
        String withoutHadoop = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> !Path.of(jar).getFileName().toString().startsWith("hadoop-"))
                .collect(Collectors.joining(File.pathSeparator));
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx40m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        withoutHadoop,
                        main.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(writer.getInputStream().readAllBytes(), UTF_8);
        assertThat(writer.waitFor()).as(printed).isZero();
    }

    @Test
    void threadsWriteWideTablesInLittleMemory() throws Exception {
        runInSmallHeapWithoutHadoop(Wide.class);

        assertThat(DuckDb.lines("select count(distinct c0), bool_and(c0 = c199) from %s", folder.resolve("*.parquet")))
                .containsExactly("[12000, true]");
    }

    @Test
    void tenThousandPartitionsInAnyOrderNeedLittleMemoryAndNoHadoop() throws Exception {
        runInSmallHeapWithoutHadoop(Visits.class);

        assertThat(DuckDb.lines(
                        "select count(*), count(distinct filename), count(distinct (site, turn)),"
                                + " bool_and(page = repeat('p', 500) || site and turn = file_row_number)"
                                + " from read_parquet(%s, filename = true, file_row_number = true)",
                        folder.resolve("*/*")))
                .containsExactly("[100000, 10000, 100000, true]");
    }

    @Test
    void eachRecordOfASealedInterfaceChoosesItsFolderWhichIsNoColumn() throws Exception {
        LocalDate day = LocalDate.of(2024, 2, 29);
        PlainJavaTest_EventParquet.write(
                folder,
                List.of(new Event.Opened(day, "Ada"), new Event.Closed(day.plusDays(1)), new Event.Closed(day)));

        assertThat(DuckDb.lines("from %s", folder.resolve("*/part-00000.parquet")))
                .containsExactly("[[Ada], null, 20240229]", "[null, true, 20240229]", "[null, true, 20240301]");
        assertThat(DuckDb.lines("select distinct compression from parquet_metadata(%s)", folder.resolve("*/*")))
                .containsExactly("[ZSTD]");
    }

    @Test
    void noRecordsGiveOneFileWithoutRows() throws Exception {
        PlainJavaTest_VisitParquet.write(folder, List.of());

        assertThat(Files.size(folder.resolve("part-00000.parquet"))).isPositive();
        assertThat(DuckDb.rows("from %s", folder.resolve("*.parquet"))).isEmpty();
    }
}
