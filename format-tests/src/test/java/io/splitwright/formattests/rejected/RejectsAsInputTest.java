package io.splitwright.formattests.rejected;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.rejected.Mends.MendedEntry;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.JobResult;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one declaration has rejected, read by a mended one. */
class RejectsAsInputTest {
    private static final Configuration DEFAULTS = new Configuration();

    private final Configuration conf = new Configuration(DEFAULTS);

    @TempDir
    Path folder;

    private Path rejected;

    @BeforeEach
    void nameTheFolder() {
        rejected = folder.resolve("_rejected");
    }

    private Path input(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve("in").resolve(name);
        Files.createDirectories(file.getParent());
        try (OutputStream out = name.endsWith(".gz")
                ? new GZIPOutputStream(Files.newOutputStream(file))
                : Files.newOutputStream(file)) {
            out.write(bytes);
        }
        return file;
    }

    private Path input(String name, String text) throws IOException {
        return input(name, text.getBytes(UTF_8));
    }

    private void reject(InputFormat<?, ?> format) throws Exception {
        conf.set("splitwright.rejected.dir", rejected.toString());
        Tasks.read(format, conf, folder.resolve("in"));
    }

    private void removeInput() throws IOException {
        Files.move(
                folder.resolve("in"), Files.createTempDirectory(folder, "gone").resolve("in"));
    }

    private <T> List<T> again(RecordFormat<T> format, FileOption... options) throws IOException {
        try (Stream<T> records = format.read(rejected, options)) {
            return records.toList();
        }
    }

    private JobResult run(JobDriver driver, String output, String... inputs) throws Exception {
        Configuration job = LocalJobs.configuration(folder);
        job.setBoolean("splitwright.output.add", true);
        driver.setConf(job);
        JobResult result = driver.newRun(
                        Stream.of(inputs)
                                .map(name -> hadoopPath(folder.resolve(name)))
                                .toList(),
                        hadoopPath(folder.resolve(output)))
                .execute();
        assertThat(result.failure()).isEmpty();
        return result;
    }

    @Test
    void aMendedJobAddsWhatWasRejectedAndKeepsWhatIsStillBadWithItsFirstPlace() throws Exception {
        input("year=1/a.csv", "id,seats\n1,4\n2,n/a\n# a note\n3,?\n13,5\n7,7\n");
        input("year=2/b.csv.gz", "\ufeffExport of May\n\nseats;id\nn/a;4\n6;5");
        run(new Mends_LoadDriver(), "out", "in");
        removeInput();

        JobResult second = run(new Mends_ReloadDriver(), "again", "out/_rejected");

        try (Stream<Mends.Trip> trips = Mends_TripFiles.read(folder.resolve("again"))) {
            assertThat(trips)
                    .containsExactlyInAnyOrder(new Mends.Trip(2, 0), new Mends.Trip(13, 5), new Mends.Trip(4, 0));
        }
        assertThat(second.summary()).contains("1 comment line", "1 rejected record of other inputs or of steps");
        assertThat(RejectedRecord.readAll(conf, hadoopPath(folder.resolve("again/_rejected"))))
                .extracting(each -> each.file() + " " + each.offset())
                .containsExactly("file:" + folder + "/in/year=1/a.csv 28");
        rejected = folder.resolve("again/_rejected");
        assertThat(again(Mends_PlacedTripFiles.FORMAT))
                .containsExactly(new Mends.PlacedTrip("year=1/a.csv", 41, 28, 1, 3, Optional.empty()));

        run(new Mends_ReloadDriver(), "out", "out/_rejected");
        try (Stream<Mends.Trip> trips = Mends_TripFiles.read(folder.resolve("out"))) {
            assertThat(trips.map(Mends.Trip::id)).containsExactlyInAnyOrder(1, 2, 4, 5, 7, 13);
        }
    }

    @Test
    void theyMayStandBesideOtherInputsButAShellsStarDoesNotMeanThem() throws Exception {
        input("a.csv", "id,seats\n1,4\n2,n/a\n");
        run(new Mends_LoadDriver(), "out", "in");

        String[] everything = Stream.of(folder.resolve("out").toFile().list())
                .filter(name -> !name.startsWith("."))
                .map(name -> "out/" + name)
                .toArray(String[]::new);
        assertThat(run(new Mends_ReloadDriver(), "all", everything).summary()).contains("read 1 record");
        assertThat(run(new Mends_ReloadDriver(), "both", "out/_rejected", "in").summary())
                .contains("read 3 records");
    }

    @Test
    void underAnyCutsEachComesOnceEvenWithAHeaderTooLongToRepeat() throws Exception {
        String unused = IntStream.range(0, 400).mapToObj(i -> ",column" + i).collect(Collectors.joining());
        input(
                "a.csv",
                "seats,id" + unused + "\n"
                        + IntStream.range(0, 90)
                                .mapToObj(id -> (id % 3 == 0 ? "n/a," : "1,") + id + ",".repeat(400) + "\n")
                                .collect(Collectors.joining()));
        conf.set("splitwright.split.max.size", "7000");
        conf.set("splitwright.read.buffer.size", "100");
        reject(new Mends_TripInputFormat());
        removeInput();
        conf.set("splitwright.rejected.dir", folder + "/second");

        assertThat(Tasks.read(new Mends_MendedTripInputFormat(), conf, rejected))
                .map(Mends.MendedTrip::id)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 30).mapToObj(i -> 3 * i).toList());
    }

    @Test
    void numbersAndDatesAreSpelledAsTheRestOfTheirFileWas() throws Exception {
        input("de.csv", "id,sum,day\n1,\"1.234,5\",25/03/2024\nx,1.234,03/04/2024\n");
        input("us.csv", "id,sum,day\n1,\"1,234.5\",03/25/2024\ny,1.234,03/04/2024\n");
        reject(new Mends_SaleInputFormat());
        removeInput();

        assertThat(again(Mends_MendedSaleFiles.FORMAT))
                .containsExactlyInAnyOrder(
                        new Mends.MendedSale("x", new BigDecimal("1234"), LocalDate.of(2024, 4, 3)),
                        new Mends.MendedSale("y", new BigDecimal("1.234"), LocalDate.of(2024, 3, 4)));
    }

    private <T> void mends(InputFormat<?, ?> strict, RecordFormat<T> mended, byte[] file, T expected) throws Exception {
        rejected = Files.createTempDirectory(folder, "named");
        input("a", file);
        reject(strict);
        removeInput();
        assertThat(again(mended)).containsExactly(expected);
    }

    @Test
    void everyKindOfHeaderIsKept() throws Exception {
        mends(
                new Mends_NoteInputFormat(),
                Mends_MendedNoteFiles.FORMAT,
                "text\na\nKöln\n".getBytes(ISO_8859_1),
                new Mends.MendedNote("Köln"));
        mends(
                new Mends_WideInputFormat(),
                Mends_MendedWideFiles.FORMAT,
                "x,text\n1,1\n2,é\n".getBytes(UTF_16),
                new Mends.MendedWide("é"));
        mends(
                new Mends_EntryInputFormat(),
                Mends_MendedEntryFiles.FORMAT,
                "title\nB01\nNo\n".getBytes(UTF_8),
                new MendedEntry.Remark("No"));
        mends(
                new Mends_SampleInputFormat(),
                Mends_MendedSampleFiles.FORMAT,
                "\002121314".getBytes(UTF_8),
                new Mends.MendedSample(new Mends.Head((byte) 2), "13"));
        mends(
                new Mends_TitledInputFormat(),
                Mends_MendedTitledFiles.FORMAT,
                "top\n12\n13\n".getBytes(UTF_8),
                new Mends.MendedTitled("top", "13"));
        mends(
                new Mends_PageInputFormat(),
                Mends_MendedPageFiles.FORMAT,
                "<?xml version='1.0'?><all xmlns=\"u\"><page>12</page><page>13</page></all>".getBytes(UTF_8),
                new Mends.MendedPage("<page xmlns=\"u\">13</page>"));
    }

    @Test
    void aRecordOverTheLimitOrWithAParentComesFromItsFile() throws Exception {
        String large = "x".repeat(5000);
        input("a", "text\na\n" + large + "1\nb\n" + large + "2\n");
        input("b.gz", "text\n" + large + "3\nc\n");
        reject(new Mends_NoteInputFormat());
        assertThat(again(Mends_MendedNoteFiles.FORMAT))
                .map(Mends.MendedNote::text)
                .containsExactlyInAnyOrder(large + 1, large + 2, large + 3);

        removeInput();
        assertThatThrownBy(() -> again(Mends_MendedNoteFiles.FORMAT))
                .hasMessageContainingAll("/in/", "its own file", "gone");

        rejected = folder.resolve("entries/_rejected");
        input("a", "title\nB01\nI\nB02\nNo\nI\n");
        reject(new Mends_EntryInputFormat());
        assertThat(again(Mends_MendedEntryFiles.FORMAT))
                .containsExactly(
                        new MendedEntry.Item(new MendedEntry.Batch("B", 1), "I"),
                        new MendedEntry.Remark("No"),
                        new MendedEntry.Item(new MendedEntry.Batch("B", 2), "I"));
    }

    @Test
    void wholeFilesAndMembersAreReadAgainButOnlyForAJobsOwnFolder() throws Exception {
        input("sub/a.txt", "é".getBytes(ISO_8859_1));
        input("good.txt", "e");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("in/z.zip")))) {
            for (String text : List.of("ä", "a", "ö")) {
                zip.putNextEntry(new ZipEntry("d/" + (int) text.charAt(0) + ".txt"));
                zip.write(text.getBytes(ISO_8859_1));
            }
        }
        reject(new Mends_TextInputFormat());

        assertThat(again(Mends_MendedTextFiles.FORMAT))
                .containsExactlyInAnyOrder(
                        new Mends.MendedText("sub/a.txt", "é"),
                        new Mends.MendedText("z.zip/d/228.txt", "ä"),
                        new Mends.MendedText("z.zip/d/246.txt", "ö"));

        rejected = Files.move(rejected, folder.resolve("dropped"));
        assertThatThrownBy(() -> again(Mends_MendedTextFiles.FORMAT))
                .hasMessageContaining("into a folder named _rejected");
    }

    @Test
    void aRecordThatFailedItsChecksumStaysBad() throws Exception {
        Path file = folder.resolve("in/a");
        Mends_CheckedFiles.write(file, List.of(new Mends.Checked("one"), new Mends.Checked("two")));
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("one", "onE"), ISO_8859_1);
        reject(new Mends_CheckedInputFormat());

        assertThatThrownBy(() -> again(Mends_CheckedFiles.FORMAT)).hasMessageContaining("in/a at offset 0");
        removeInput();
        assertThatThrownBy(() -> again(Mends_CheckedFiles.FORMAT)).hasMessageContaining("its own file");
    }

    /** Leaves the fields that earlier releases wrote. */
    private void age() throws IOException {
        for (String name : LocalJobs.filesBelow(rejected)) {
            Path file = rejected.resolve(name);
            Files.writeString(file, Files.readString(file).replaceAll(",\"path\":.*", "}"));
        }
    }

    @Test
    void linesOfEarlierReleasesTakeTheirHeaderFromTheirFile() throws Exception {
        Path file = input("a.csv", "seats,id\n1,1\nn/a,2\n3,3\nn/a,4\n");
        reject(new Mends_TripInputFormat());
        age();
        assertThat(again(Mends_MendedTripFiles.FORMAT))
                .map(Mends.MendedTrip::id)
                .containsExactly(2, 4);

        Files.writeString(file, "id,seats\n1,1\n100,2\n3,3\n200,4\n");
        assertThatThrownBy(() -> again(Mends_MendedTripFiles.FORMAT))
                .hasMessageContainingAll("a.csv at offset 13", "no header");
    }

    @Test
    void soDoThoseOfACompressedFileThatWasCut() throws Exception {
        Mends_BareFiles.write(
                folder.resolve("in/a.csv.bgz"),
                IntStream.range(0, 30_000)
                        .mapToObj(id -> id == 0
                                ? new Mends.Bare("id", "seats")
                                : new Mends.Bare("" + id, id % 9000 == 0 ? "n/a" : "1")));
        conf.set("splitwright.split.max.size", "20000");
        reject(new Mends_TripInputFormat());
        age();

        assertThat(again(Mends_MendedTripFiles.FORMAT))
                .map(Mends.MendedTrip::id)
                .containsExactlyInAnyOrder(9000, 18_000, 27_000);
    }

    @Test
    void whatTheFirstReleaseStoredReadsWhereTheLayoutHasNoHeader() throws Exception {
        rejected = Path.of("src/test/resources/stored-by-c72403c/skipping/_rejected");

        assertThat(again(Mends_BareFiles.FORMAT)).containsExactly(new Mends.Bare("x", "Kö\nln"));
        assertThat(again(Mends_MendedTitledFiles.FORMAT, FileOption.setting("splitwright.input.rejected", "false")))
                .isEmpty();
    }
}
