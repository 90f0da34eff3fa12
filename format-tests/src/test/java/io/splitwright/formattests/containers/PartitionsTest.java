package io.splitwright.formattests.containers;

import static io.splitwright.formattests.containers.Packing.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Components that stand in the names of folders. */
class PartitionsTest {
    @DelimitedInput
    record Sale(
            @Partition int year, @Partition("store_city") Optional<String> city, long cents) {}

    @FixedWidthInput
    record Card(
            @Width(3) int id,
            @Partition @DatePattern("yyyyMMdd") LocalDate day) {}

    @BinaryInput
    record Sample(@Partition DayOfWeek partitions, short level) {}

    @FramedInput
    record Line(
            @Partition Instant at,
            @Partition BigDecimal rate,
            @Content String text) {}

    @WholeFileInput
    record Note(
            @FilePath String path,
            @Partition @ConvertedBy(Upper.class) String label,
            @Content String text) {}

    @FixedWidthInput
    sealed interface Posting {
        @When("A")
        record Debit(
                @Partition int bank,
                @Width(1) String type,
                @Width(2) int sum) implements Posting {}

        @When("B")
        record Credit(@Partition int bank, @Width(1) String type) implements Posting {}
    }

    static final class Upper implements FieldConverter<String> {
        @Override
        public String parse(String text) {
            return text.toUpperCase(Locale.ROOT);
        }

        @Override
        public String format(String value) {
            return value.toLowerCase(Locale.ROOT);
        }
    }

    @FormatJob
    static final class Totals {
        @MapStep
        static Sale keep(Sale sale) {
            return sale;
        }

        @GroupBy
        static int key(Sale sale) {
            return sale.year();
        }

        @ReduceStep
        static Sale total(int year, Iterable<Sale> sales) {
            long cents = 0;
            for (Sale sale : sales) {
                cents += sale.cents();
            }
            return new Sale(year, Optional.empty(), cents);
        }
    }

    private static final Configuration DEFAULTS = new Configuration();

    private final Configuration conf = new Configuration(DEFAULTS);

    @TempDir
    Path folder;

    private Path file(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    @Test
    void valuesComeFromTheFullPath() throws Exception {
        Path file = file("year=1/YEAR=2024/x/storeCity=S%C3%A3o%2F50% x/year=3.csv", "cents\n5\n");
        assertThat(all(PartitionsTest_SaleFiles.read(file)))
                .containsExactly(new Sale(2024, Optional.of("São/50% x"), 5));
        Path spark = file("at=2024-05-01 10%3A00%3A00Z/rate=1.250/a", "x\n");
        assertThat(all(PartitionsTest_LineFiles.read(spark)))
                .containsExactly(new Line(Instant.parse("2024-05-01T10:00:00Z"), new BigDecimal("1.250"), "x"));
    }

    @Test
    void aMissingOrBadFolderIsAnError() throws Exception {
        Map<String, String> words = Map.of(
                "year=1/a.csv", "no folder named store_city",
                "year=x/store_city=a/a.csv", "partition \"year\"",
                "year=__HIVE_DEFAULT_PARTITION__/store_city=a/a.csv", "Optional");
        for (Map.Entry<String, String> each : words.entrySet()) {
            Path file = file(each.getKey(), "cents\n5\n");
            assertThatThrownBy(() -> all(PartitionsTest_SaleFiles.read(file)))
                    .hasMessageContainingAll(each.getKey(), each.getValue());
        }
    }

    @Test
    void aMissingFolderIsNotSkipped() throws Exception {
        Path file = file("year=1/a.csv", "cents\n5\n");
        List<Object> skipped = new ArrayList<>();
        FileOption skip = FileOption.onBadRecord(skipped::add);
        assertThatThrownBy(() -> all(PartitionsTest_SaleFiles.read(file, skip)))
                .hasMessageContainingAll("Cannot read", "no folder named store_city");
        assertThatThrownBy(() -> all(PartitionsTest_NoteFiles.read(file, skip)))
                .hasMessageContainingAll("Cannot read", "no folder named label");
        assertThat(skipped).isEmpty();
    }

    @Test
    void theFolderIsNotNamedLikeACompressedFile() {
        assertThatThrownBy(() -> PartitionsTest_SaleFiles.write(folder.resolve("a.csv.gz"), List.of()))
                .hasMessageContainingAll("a.csv.gz", "splitwright.output.compression");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void noRecordsReadBackAsNone() throws Exception {
        roundTrip(PartitionsTest_SaleFiles.FORMAT, List.of(), "part-00000.csv");
    }

    @Test
    void recordsInAnyOrderGiveOneFileInEachFolder() throws Exception {
        Random random = new Random(1);
        List<Optional<String>> cities = Stream.of(null, " ", "..", "a/b=c", "%41", "10:30*[x]\n", "Zürich")
                .map(Optional::ofNullable)
                .toList();
        List<Sale> sales = IntStream.range(0, 120_000)
                .mapToObj(i ->
                        new Sale(random.nextInt(3) - 1, cities.get(random.nextInt(cities.size())), random.nextLong()))
                .toList();
        conf.set("splitwright.output.compression", "bgz");
        Tasks.write(new PartitionsTest_SaleOutputFormat<>(), conf, folder.resolve("job"), sales);
        PartitionsTest_SaleFiles.write(folder.resolve("plain"), sales);
        assertThat(LocalJobs.filesBelow(folder.resolve("plain")))
                .hasSize(21)
                .contains(
                        "year=-1/store_city=__HIVE_DEFAULT_PARTITION__/part-00000.csv",
                        "year=0/store_city=a%2Fb%3Dc/part-00000.csv",
                        "year=1/store_city=10%3A30%2A%5Bx%5D%0A/part-00000.csv");
        assertThat(Files.readAllLines(folder.resolve("plain/year=0/store_city=Zürich/part-00000.csv")))
                .startsWith("cents");
        assertThat(LocalJobs.filesBelow(folder.resolve("job"))).hasSize(21);
        conf.set("splitwright.split.max.size", String.valueOf(20_000 + random.nextInt(20_000)));
        assertThat(byFolder(Tasks.read(new PartitionsTest_SaleInputFormat(), conf, folder.resolve("plain"))))
                .isEqualTo(byFolder(sales));
        assertThat(byFolder(all(PartitionsTest_SaleFiles.read(folder.resolve("job")))))
                .isEqualTo(byFolder(sales));
    }

    private static Map<String, List<Sale>> byFolder(List<Sale> sales) {
        return sales.stream().collect(Collectors.groupingBy(sale -> sale.year() + " " + sale.city()));
    }

    @Test
    void fewFilesAreOpenWhileRecordsCome() throws Exception {
        List<Integer> made = new ArrayList<>();
        Stream<Sale> sales = IntStream.range(0, 100).mapToObj(year -> {
            try {
                made.add(LocalJobs.filesBelow(folder).size());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return new Sale(year, Optional.empty(), 1);
        });
        PartitionsTest_SaleFiles.write(folder.resolve("out"), sales);
        assertThat(made).endsWith(4);
        assertThat(LocalJobs.filesBelow(folder)).hasSize(100);
        assertThatThrownBy(() -> PartitionsTest_SaleFiles.write(
                        folder.resolve("more"),
                        all(PartitionsTest_SaleFiles.read(folder.resolve("out"))),
                        FileOption.setting("splitwright.output.max.partitions", "99")))
                .hasMessageContaining("99 partitions");
    }

    @Test
    void aValueThatWouldReadBackAbsentIsRefused() {
        for (String city : List.of("", "__HIVE_DEFAULT_PARTITION__")) {
            assertThatThrownBy(() -> PartitionsTest_SaleFiles.write(
                            folder.resolve("out"), List.of(new Sale(1, Optional.of(city), 2))))
                    .isInstanceOf(IOException.class)
                    .hasMessageContainingAll("store_city", "read back");
        }
        assertThat(folder).isEmptyDirectory();
    }

    private <T> void roundTrip(RecordFormat<T> format, List<T> records, String... files) throws IOException {
        Path out = folder.resolve(format.schema().type().getSimpleName());
        format.write(out, records);
        assertThat(LocalJobs.filesBelow(out))
                .map(path -> path.replaceAll("/part-.*", "/"))
                .containsExactly(files);
        assertThat(all(format.read(out))).isEqualTo(records);
    }

    @Test
    void everyLayoutHasThem() throws Exception {
        roundTrip(PartitionsTest_CardFiles.FORMAT, List.of(new Card(7, LocalDate.of(2024, 2, 29))), "day=20240229/");
        roundTrip(
                PartitionsTest_SampleFiles.FORMAT,
                List.of(new Sample(DayOfWeek.MONDAY, (short) 3)),
                "partitions=MONDAY/");
        roundTrip(
                PartitionsTest_LineFiles.FORMAT,
                List.of(new Line(Instant.EPOCH, new BigDecimal("0.50"), "x")),
                "at=1970-01-01T00%3A00%3A00Z/rate=0.50/");
        roundTrip(
                PartitionsTest_PostingFiles.FORMAT,
                List.of(new Posting.Debit(1, "A", 5), new Posting.Credit(1, "B"), new Posting.Credit(2, "B")),
                "bank=1/",
                "bank=2/");
        roundTrip(
                PartitionsTest_NoteFiles.FORMAT,
                List.of(new Note("x/label=cat/a.txt", "CAT", "purr")),
                "x/label=cat/a.txt");
        PartitionsTest_NoteFiles.write(
                folder.resolve("moved"),
                List.of(new Note("x/label=cat/a.txt", "DOG", ""), new Note("b.txt", "DOG", "")));
        assertThat(LocalJobs.filesBelow(folder.resolve("moved")))
                .containsExactly("label=dog/b.txt", "label=dog/x/a.txt");
    }

    @Test
    void theyCrossTheShuffle() throws Exception {
        file("in/year=1/store_city=a/x.csv", "cents\n5\n");
        file("in/year=1/store_city=b/x.csv", "cents\n6\n");
        file("in/year=2/store_city=b/x.csv", "cents\n7\n");
        Configuration job = LocalJobs.configuration(folder);
        job.setInt("mapreduce.job.reduces", 2);
        assertThat(ToolRunner.run(
                        job, new PartitionsTest_TotalsDriver(), new String[] {folder + "/in", folder + "/out"}))
                .isZero();
        assertThat(all(PartitionsTest_SaleFiles.read(folder.resolve("out"))))
                .containsExactly(new Sale(1, Optional.empty(), 11), new Sale(2, Optional.empty(), 7));
    }
}
