package io.splitwright.formattests.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.SkippedRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainReadingTest {
    private static final String TWO = "id,note,fare\n1,a,1.50\n2,\"b\nc\",2\n";
    private static final List<Trip> TRIPS =
            List.of(new Trip(1, "a", new BigDecimal("1.50")), new Trip(2, "b\nc", new BigDecimal("2")));

    @TempDir
    Path folder;

    @WholeFileInput(include = "*.txt", decompress = true)
    record Page(
            @FilePath String path,
            @FileSize long size,
            @Content String text) {}

    @FramedInput
    record Line(
            @FilePath String path,
            @FileSize long size,
            @Offset long offset,
            @Content String text) {}

    @Test
    void aFileAStreamAndGzipReadTheSame() throws IOException {
        for (byte[] bytes : List.of(TWO.getBytes(UTF_8), gzip(TWO))) {
            assertThat(all(TripFiles.read(Files.write(folder.resolve("trips"), bytes))))
                    .isEqualTo(TRIPS);
            assertThat(all(TripFiles.read(new ByteArrayInputStream(bytes)))).isEqualTo(TRIPS);
        }
    }

    @Test
    void aFileInAZipFileSystemReadsToo() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", true))) {
            assertThat(all(TripFiles.read(Files.writeString(zip.getPath("trips.csv"), TWO))))
                    .isEqualTo(TRIPS);
        }
    }

    @Test
    void aFolderIsReadInTheOrderOfItsPathsAndWhatIsLeftOutIsCounted() throws IOException {
        Files.createDirectory(folder.resolve("b"));
        Files.writeString(folder.resolve("c.csv"), "Trips\nid,note,fare\n\n3,c,3\n");
        Files.write(folder.resolve("b/a.csv.gz"), gzip(TWO));
        Files.writeString(folder.resolve("_SUCCESS"), "");
        Map<Enum<?>, Long> counts = new HashMap<>();

        assertThat(all(TripFiles.read(folder, FileOption.counting(counts))))
                .map(Trip::id)
                .containsExactly(1L, 2L, 3L);
        assertThat(counts)
                .containsEntry(FormatCounter.FILES_READ, 2L)
                .containsEntry(FormatCounter.TITLE_LINES, 1L)
                .containsEntry(FormatCounter.EMPTY_ROWS, 1L);
    }

    @Test
    void wholeFilesAreRecords() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "one");
        Files.writeString(folder.resolve("b.txt"), "");
        Files.writeString(folder.resolve("c.png"), "no");
        assertThat(all(PlainReadingTest_PageFiles.read(folder)))
                .containsExactly(new Page("a.txt", 3, "one"), new Page("b.txt", 0, ""));
        assertThat(all(PlainReadingTest_PageFiles.read(new ByteArrayInputStream(gzip("two")))))
                .containsExactly(new Page("", -1, "two"));
    }

    @Test
    void aStreamHasNoPathOrSizeAndIsClosedWithItsRecords() throws IOException {
        AtomicBoolean closed = new AtomicBoolean();
        InputStream in = new ByteArrayInputStream("a\nb".getBytes(UTF_8)) {
            @Override
            public void close() {
                closed.set(true);
            }
        };
        assertThat(all(PlainReadingTest_LineFiles.read(in)))
                .containsExactly(new Line("", -1, 0, "a"), new Line("", -1, 2, "b"));
        assertThat(closed).isTrue();
    }

    @Test
    void aMissingFileAndAnEmptyFolderAreErrorsAtOnce() {
        assertThatThrownBy(() -> TripFiles.read(folder.resolve("none.csv"))).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> TripFiles.read(folder)).hasMessageContaining("no input file");
    }

    @Test
    void gzipThatIsCutOffOrRunsOnIsAnError() throws IOException {
        byte[] whole = gzip(TWO);
        byte[] longer = Arrays.copyOf(whole, whole.length + 20);
        Arrays.fill(longer, whole.length, longer.length, (byte) 'x');
        for (byte[] bytes : List.of(Arrays.copyOf(whole, whole.length - 5), longer)) {
            Path file = Files.write(folder.resolve("trips.csv.gz"), bytes);
            assertThatThrownBy(() -> all(TripFiles.read(file)))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining("trips.csv.gz");
        }
    }

    @Test
    void aCompressionThatOnlyHadoopHasIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("trips.csv.snappy"), TWO);
        assertThatThrownBy(() -> all(TripFiles.read(file))).hasMessageContainingAll(".snappy", "Only Hadoop");
    }

    @Test
    void aBadRecordFailsTheStreamOrGoesToTheHandler() throws IOException {
        Path file = Files.writeString(folder.resolve("trips.csv"), TWO + "x,c,3\n");
        assertThatThrownBy(() -> all(TripFiles.read(file)))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("trips.csv", "line 5", "id", "FileOption.onBadRecord");

        List<SkippedRecord> rejected = new ArrayList<>();
        assertThat(all(TripFiles.read(file, FileOption.onBadRecord(rejected::add))))
                .isEqualTo(TRIPS);
        assertThat(rejected).singleElement().satisfies(record -> {
            assertThat(record.offset()).isEqualTo(TWO.length());
            assertThat(record.bytes()).asString(UTF_8).isEqualTo("x,c,3");
        });
    }

    @Test
    void tooManyBadRecordsFailTheStreamInParallelToo() throws IOException {
        Path file = Files.writeString(folder.resolve("trips.csv"), "id,note,fare\n" + "1,a,1\nx,a,1\n".repeat(200));
        FileOption small = FileOption.setting("splitwright.split.max.size", "256");
        FileOption skip = FileOption.onBadRecord(record -> {});
        assertThatThrownBy(() -> all(TripFiles.read(file, skip))).hasMessageContaining("200 of 400");
        assertThatThrownBy(() -> all(TripFiles.read(file, skip, small).parallel()))
                .hasMessageContaining("200 of 400");
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 1_000, 20_000})
    void aParallelStreamCutsAQuotedFileAndKeepsItsOrder(int pieceSize) throws IOException {
        List<Trip> trips = Trip.seeded(2_000);
        Path file = folder.resolve("trips.csv");
        TripFiles.write(file, trips);
        FileOption size = FileOption.setting("splitwright.split.max.size", "" + pieceSize);

        assertThat(all(TripFiles.read(file, size).parallel())).isEqualTo(trips);
        List<Trip> inTurn = new ArrayList<>();
        try (Stream<Trip> stream = TripFiles.read(file, size)) {
            stream.parallel().forEachOrdered(inTurn::add);
        }
        assertThat(inTurn).isEqualTo(trips);
        try (Stream<Trip> stream = TripFiles.read(file, size)) {
            List<Trip> front = new ArrayList<>();
            stream.spliterator().trySplit().forEachRemaining(front::add);
            assertThat(front).hasSizeBetween(1, trips.size() / 2).isEqualTo(trips.subList(0, front.size()));
        }
    }

    static final class Prefixing implements FieldConverter<String> {
        private final String prefix;

        Prefixing(Configuration conf) {
            prefix = conf.get("prefix", "");
        }

        @Override
        public String parse(String text) {
            return prefix + text;
        }

        @Override
        public String format(String value) {
            return value.substring(prefix.length());
        }
    }

    static final class Suffixing implements FieldConverter<String> {
        private final String suffix;

        Suffixing(Settings settings) {
            suffix = settings.get("suffix").orElse("");
        }

        @Override
        public String parse(String text) {
            return text + suffix;
        }

        @Override
        public String format(String value) {
            return value.substring(0, value.length() - suffix.length());
        }
    }

    @DelimitedInput(header = false)
    record Dressed(
            @ConvertedBy(Prefixing.class) String a,
            @ConvertedBy(Suffixing.class) String b) {}

    @Test
    void convertersGetTheSettingsInEitherFormOnEitherEngine() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "a,b\n");
        Configuration conf = new Configuration();
        conf.set("prefix", "<");
        conf.set("suffix", ">");
        assertThat(all(PlainReadingTest_DressedFiles.read(
                        file, FileOption.setting("prefix", "<"), FileOption.setting("suffix", ">"))))
                .containsExactly(new Dressed("<a", "b>"))
                .isEqualTo(Tasks.read(new PlainReadingTest_DressedInputFormat(), conf, file));
    }

    static <T> List<T> all(Stream<T> records) {
        try (records) {
            return records.toList();
        }
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
