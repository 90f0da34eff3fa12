package io.splitwright.s3tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.s3tests.Layouts.Card;
import io.splitwright.s3tests.Layouts.Event;
import io.splitwright.s3tests.Layouts.Ledger;
import io.splitwright.s3tests.Layouts.Message;
import io.splitwright.s3tests.Layouts.Note;
import io.splitwright.s3tests.Layouts.Packed;
import io.splitwright.s3tests.Layouts.Page;
import io.splitwright.s3tests.Layouts.Row;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is read from S3, and what it is asked for. */
class S3ReadingTest {
    private static final int MIB = 1 << 20;

    /** Enough records of about 600 bytes for an object that S3A does not fetch whole. */
    private static final int RECORDS = 20_000;

    @TempDir
    java.nio.file.Path scratch;

    record Case<T>(String file, RecordFormat<T> format, InputFormat<?, T> input, IntFunction<T> record) {
        @Override
        public String toString() {
            return file;
        }
    }

    /** Text that hardly compresses. */
    private static String note(int id) {
        byte[] bytes = new byte[447];
        new Random(id).nextBytes(bytes);
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static Case<Row> rows(String file) {
        return new Case<>(
                file,
                Layouts_RowFiles.FORMAT,
                new Layouts_RowInputFormat(),
                id -> new Row(id, note(id) + (id % 3 == 0 ? "\n7,x" : "")));
    }

    static Stream<Case<?>> layouts() {
        return Stream.of(
                rows("quoted.csv"),
                rows("blocks.csv.bgz"),
                new Case<>(
                        "trailer.txt",
                        Layouts_CardFiles.FORMAT,
                        new Layouts_CardInputFormat(),
                        id -> new Card(id, note(id))),
                new Case<>(
                        "packed.bin",
                        Layouts_PackedFiles.FORMAT,
                        new Layouts_PackedInputFormat(),
                        id -> new Packed(id, note(id))),
                new Case<>(
                        "lengths.bin",
                        Layouts_MessageFiles.FORMAT,
                        new Layouts_MessageInputFormat(),
                        id -> new Message(note(id))),
                new Case<>(
                        "pages.xml",
                        Layouts_PageFiles.FORMAT,
                        new Layouts_PageInputFormat(),
                        id -> new Page("<page>" + note(id) + "</page>")),
                new Case<>(
                        "events.log",
                        Layouts_EventFiles.FORMAT,
                        new Layouts_EventInputFormat(),
                        id -> new Event(id, note(id))),
                new Case<Ledger>("parents.txt", Layouts_LedgerFiles.FORMAT, new Layouts_LedgerInputFormat(), id -> {
                    Ledger.Batch batch = new Ledger.Batch(id / 500);
                    return id % 500 == 0 ? batch : new Ledger.Entry(batch, note(id));
                }));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    <T> void eachLayoutIsReadOnceInSplitsForLittleMoreThanItsBytes(Case<T> layout) throws Exception {
        List<T> records = IntStream.range(0, RECORDS).mapToObj(layout.record).toList();
        java.nio.file.Path file = scratch.resolve(layout.file);
        if (layout.file.startsWith("trailer")) {
            Files.write(
                    file,
                    records.stream()
                            .map(Card.class::cast)
                            .map(card -> "%8d%s".formatted(card.id(), card.note()))
                            .toList());
            Files.writeString(file, "END\n", StandardOpenOption.APPEND);
        } else {
            layout.format.write(file, records);
        }
        assertThat(Files.size(file)).isGreaterThan(8 * MIB);

        for (S3.Stream stream : S3.Stream.values()) {
            Splits<T> splits = Splits.plan(layout.input, S3.upload(file, S3.newFolder(stream)), 3_100_003);
            List<T> read = new ArrayList<>();
            Requests requests = Requests.during(() -> read.addAll(splits.readAll()));

            assertThat(splits.all()).hasSizeGreaterThan(2);
            assertThat(read.equals(records)).as("the records are equal").isTrue();
            assertThat(requests.bytesAsked())
                    .as("%s: %s", stream, requests)
                    .isLessThan(
                            Files.size(file) + splits.all().size() * (layout.file.endsWith(".xml") ? 4L : 2L) * MIB);
            assertThat(requests.count("HeadObject")).isEqualTo(splits.all().size());
        }
    }

    @ParameterizedTest
    @CsvSource({"ANALYTICS, large.csv", "ANALYTICS, large", "CLASSIC, large.csv"})
    void aSplitAsksForNoMoreThanTextInputFormatDoes(S3.Stream stream, String name) throws Exception {
        java.nio.file.Path file = scratch.resolve(name);
        String note = "n".repeat(1000);
        Layouts_RowFiles.write(file, IntStream.range(0, 75_000).mapToObj(id -> new Row(id, note)));
        Path object = S3.upload(file, S3.newFolder(stream));
        Splits<Row> ours = Splits.plan(new Layouts_RowInputFormat(), object, 32 * MIB);
        Splits<?> text = Splits.plan(new TextInputFormat(), object, 32 * MIB);

        List<Long> ids = new ArrayList<>();
        Requests asked = Requests.during(() -> ours.read(1, row -> ids.add(row.id())));
        Requests askedByText = Requests.during(() -> text.read(1, line -> {}));

        assertThat(ids).hasSizeGreaterThan(33_000).doesNotHaveDuplicates();
        assertThat(asked.bytesAsked()).isBetween(32L * MIB, 34L * MIB).isLessThanOrEqualTo(askedByText.bytesAsked());
        assertThat(asked.all()).as(asked.toString()).hasSizeLessThanOrEqualTo(8);
    }

    @ParameterizedTest
    @EnumSource
    void aLargeGzipFileIsPlannedByItsFirstBytesAndFetchedOnce(S3.Stream stream) throws Exception {
        java.nio.file.Path file = scratch.resolve("rows.csv.gz");
        Layouts_RowFiles.write(file, IntStream.range(0, RECORDS).mapToObj(id -> new Row(id, note(id))));
        Path object = S3.upload(file, S3.newFolder(stream));

        List<Splits<Row>> planned = new ArrayList<>();
        Requests planning = Requests.during(() -> planned.add(Splits.plan(new Layouts_RowInputFormat(), object, MIB)));
        Requests reading =
                Requests.during(() -> assertThat(planned.get(0).readAll()).hasSize(RECORDS));

        assertThat(planning.bytesAsked()).isLessThanOrEqualTo(128 << 10);
        assertThat(reading.bytesAsked()).isLessThanOrEqualTo(Files.size(file));
        assertThat(reading.count("GetObject")).isLessThanOrEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource
    void aZipFilesMembersAreNotFetchedOneByOne(S3.Stream stream) throws Exception {
        java.nio.file.Path file = scratch.resolve("notes.zip");
        List<Note> notes = IntStream.range(0, 2000)
                .mapToObj(id -> new Note(
                        "notes.zip/" + id + ".txt",
                        String.join(
                                "",
                                IntStream.range(0, 12)
                                        .mapToObj(i -> note(12 * id + i))
                                        .toList())))
                .toList();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Note note : notes) {
                zip.putNextEntry(new ZipEntry(note.path().substring("notes.zip/".length())));
                zip.write(note.text().getBytes(UTF_8));
            }
        }
        Splits<Note> splits = Splits.plan(new Layouts_NoteInputFormat(), S3.upload(file, S3.newFolder(stream)), MIB);

        List<Note> read = new ArrayList<>();
        Requests requests = Requests.during(() -> read.addAll(splits.readAll()));

        assertThat(read.stream()
                        .map(Note::text)
                        .toList()
                        .equals(notes.stream().map(Note::text).toList()))
                .as("the members are equal")
                .isTrue();
        assertThat(requests.all()).as(requests.toString()).hasSizeLessThan(20);
        assertThat(requests.bytesAsked()).isLessThan(Files.size(file) + 2 * MIB);
    }

    @ParameterizedTest
    @EnumSource
    void aSmallFileCostsTwoRequestsWhateverItsName(S3.Stream stream) throws Exception {
        Path folder = S3.newFolder(stream);
        List<Note> notes = Stream.of("a", "_DSC1.JPG", "10:30.txt", "a b+c%20.txt", "d/[x]*.json", "Łódź/東京.csv")
                .map(name -> new Note(name, name))
                .toList();
        notes.forEach(note -> S3.put(folder, note.path(), note.text().getBytes(UTF_8)));
        Splits<Note> splits = Splits.plan(new Layouts_NoteInputFormat(), folder, 32 * MIB);

        Requests requests =
                Requests.during(() -> assertThat(splits.readAll()).containsExactlyInAnyOrderElementsOf(notes));

        assertThat(requests.all()).as(requests.toString()).hasSize(2 * notes.size());
    }

    @ParameterizedTest
    @EnumSource
    void anObjectThatIsReplacedFailsItsTask(S3.Stream stream) throws Exception {
        java.nio.file.Path file = scratch.resolve("rows.csv");
        Layouts_RowFiles.write(file, IntStream.range(0, 3 * RECORDS).mapToObj(id -> new Row(id, "n".repeat(1000))));
        Path folder = S3.newFolder(stream);
        Splits<Row> splits = Splits.plan(new Layouts_RowInputFormat(), S3.upload(file, folder), 64 * MIB);

        assertThatThrownBy(() -> splits.read(0, row -> {
                    if (row.id() == 0) {
                        S3.put(folder, "rows.csv", "id,note\n1,other\n".getBytes(UTF_8));
                    }
                }))
                .hasMessageContaining("rows.csv has changed since it was listed");
        assertThatThrownBy(splits::readAll).hasMessageContaining("rows.csv has changed since it was listed");
    }
}
