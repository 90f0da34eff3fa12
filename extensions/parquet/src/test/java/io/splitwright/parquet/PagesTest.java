package io.splitwright.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.ParquetOutput;
import io.splitwright.runtime.FileOption;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pages are encoded by our own code. DuckDB must read their values, and the library must find the statistics that it would write. */
class PagesTest {
    @ParquetOutput
    record Mixed(
            boolean flag,
            int small,
            long large,
            float single,
            Optional<Double> fraction,
            String text,
            Optional<BigDecimal> wide,
            List<Integer> items) {}

    private static final List<Double> ODD = List.of(0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY);

    @TempDir
    Path folder;

    /** Takes how many different records the first page has, and how many the others: so dictionaries hold, overflow or are never used. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "300, 300", "5, 2000000000", "2000000000, 5"})
    void valuesAndStatisticsAreThoseOfOtherWriters(int early, int late) throws Exception {
        Random random = new Random(early);
        List<Mixed> records = new ArrayList<>();
        while (records.size() < 65_000) {
            Mixed next = mixed(random.nextInt(records.size() < 22_000 ? early : late));
            records.addAll(Collections.nCopies(random.nextInt(200) == 0 ? random.nextInt(1, 40) : 1, next));
        }
        Path file = folder.resolve("ours.parquet");
        PagesTest_MixedParquet.write(
                file, records, FileOption.setting("splitwright.parquet.compression", early == 2 ? "none" : "snappy"));

        assertThat(DuckDb.lines("from %s", file))
                .isEqualTo(records.stream().map(PagesTest::shown).toList());
        assertThat(statistics(file)).isEqualTo(statistics(copiedByTheLibrary(file)));
    }

    private static Mixed mixed(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        double fraction = random.nextInt(9) == 0 ? ODD.get(random.nextInt(ODD.size())) : random.nextGaussian();
        String text = random.ints(random.nextInt(40), 0, 4)
                .mapToObj(List.of("a", "\0", "é", "東")::get)
                .collect(Collectors.joining());
        return new Mixed(
                random.nextBoolean(),
                random.nextInt(),
                random.nextLong(),
                (float) fraction,
                Optional.of(-fraction).filter(unused -> seed % 5 > 0),
                "same start".repeat(random.nextInt(2)) + text,
                Optional.of(new BigDecimal(
                                new BigInteger(random.nextInt(1, 66), random)
                                        .multiply(BigInteger.valueOf(random.nextBoolean() ? 1 : -1)),
                                random.nextInt(19)))
                        .filter(unused -> seed % 3 > 0),
                random.ints(random.nextInt(4), -3, 3).boxed().toList());
    }

    private static String shown(Mixed each) {
        return Arrays.asList(
                        each.flag,
                        each.small,
                        each.large,
                        each.single,
                        each.fraction.orElse(null),
                        each.text,
                        each.wide.map(value -> value.setScale(18)).orElse(null),
                        each.items)
                .toString();
    }

    private Path copiedByTheLibrary(Path file) throws IOException {
        MessageType schema;
        try (ParquetFileReader reader = open(file)) {
            schema = reader.getFileMetaData().getSchema();
        }
        Path copy = folder.resolve("copy.parquet");
        try (ParquetReader<Group> in = ParquetReader.builder(
                                new GroupReadSupport(), new org.apache.hadoop.fs.Path(file.toUri()))
                        .usePageChecksumVerification()
                        .build();
                ParquetWriter<Group> out = ExampleParquetWriter.builder(new LocalOutputFile(copy))
                        .withType(schema)
                        .build()) {
            for (Group row = in.read(); row != null; row = in.read()) {
                out.write(row);
            }
        }
        return copy;
    }

    /** Those of the one row group, which the library merges from its pages'. */
    private static List<String> statistics(Path file) throws IOException {
        try (ParquetFileReader reader = open(file)) {
            assertThat(reader.getRowGroups()).hasSize(1);
            List<String> all = new ArrayList<>();
            for (ColumnChunkMetaData chunk : reader.getRowGroups().get(0).getColumns()) {
                all.add(chunk.getPath() + " " + chunk.getValueCount() + " " + chunk.getStatistics() + " "
                        + chunk.getStatistics().getNanCount());
            }
            return all;
        }
    }

    private static ParquetFileReader open(Path file) throws IOException {
        return ParquetFileReader.open(
                new LocalInputFile(file),
                ParquetReadOptions.builder(new PlainParquetConfiguration()).build());
    }
}
