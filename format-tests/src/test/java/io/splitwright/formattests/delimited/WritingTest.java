package io.splitwright.formattests.delimited;

import static java.util.Optional.empty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.delimited.Tables.Note;
import io.splitwright.formattests.delimited.Tables.Single;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class WritingTest extends CsvTest {
    @DelimitedInput
    record Everything(
            String text,
            boolean flag,
            byte tiny,
            Short small,
            char letter,
            @Nullable Integer count,
            long id,
            float ratio,
            double score,
            BigDecimal amount,
            BigInteger huge,
            DayOfWeek weekday,
            UUID uuid,
            Instant instant,
            ZonedDateTime zoned,
            Duration duration,
            @DatePattern("MMM d, yyyy") Optional<LocalDate> day,
            Optional<String> note,
            @Nullable String remark,
            @ConvertedBy(Tags.class) Optional<List<String>> tags) {}

    static final class Tags implements FieldConverter<List<String>> {
        @Override
        public List<String> parse(String text) {
            return List.of(text.split(",", -1));
        }

        @Override
        public String format(List<String> value) {
            return String.join(",", value);
        }
    }

    @DelimitedInput
    @SuppressWarnings("ArrayRecordComponent") // Its contents are compared.
    record Blob(byte[] data) {}

    @DelimitedInput
    record Gaps(Optional<String> a, Optional<Integer> b) {}

    @DelimitedInput
    record Texts(Optional<String> a, Optional<String> b) {}

    @DelimitedInput
    record Lone(@Column(name = "a;b") Optional<String> a) {}

    @Test
    void randomRecordsReadBackUnderRandomCutsAndTinyBuffers() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 8; round++) {
            List<Everything> records =
                    Stream.generate(() -> everything(random)).limit(100).toList();
            conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 500 + random.nextInt(3_000));
            conf.setInt("splitwright.read.buffer.size", 1 << (2 * round));
            conf.setInt("splitwright.delimited.max.quoted.size", 64 << round);
            roundTrip(new WritingTest_EverythingOutputFormat<>(), new WritingTest_EverythingInputFormat(), records);
        }
    }

    @Test
    void anotherReaderAgrees() throws Exception {
        Random random = new Random(2);
        List<Everything> records =
                Stream.generate(() -> everything(random)).limit(500).toList();
        Path file = write(new WritingTest_EverythingOutputFormat<>(), records);
        try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
            assertThat(reader.stream().toList()).zipSatisfy(records, (row, record) -> {
                assertThat(row.getField("text")).isEqualTo(record.text());
                assertThat(row.getField("note")).isEqualTo(record.note().orElse(""));
                assertThat(Double.valueOf(row.getField("score"))).isEqualTo(Double.valueOf(record.score()));
                assertThat(new BigDecimal(row.getField("amount"))).isEqualTo(record.amount());
                assertThat(Instant.parse(row.getField("instant"))).isEqualTo(record.instant());
            });
        }
    }

    @Test
    void aPartFileWithoutRecordsHasItsHeader() throws Exception {
        Path file = write(new Tables_TripOutputFormat<>(), List.of());
        assertThat(file).hasExtension("csv").hasContent("id,homeCity,Fare (EUR),paid\n");
    }

    @Test
    void aRowOfEmptyCellsReadsBack() throws Exception {
        assertThat(roundTrip(
                        new Tables_SingleOutputFormat<>(),
                        new Tables_SingleInputFormat(),
                        List.of(new Single(""), new Single(" "))))
                .isEqualTo("h\n\"\"\n\" \"\n");
        assertThat(roundTrip(
                        new WritingTest_GapsOutputFormat<>(),
                        new WritingTest_GapsInputFormat(),
                        List.of(new Gaps(empty(), empty()))))
                .isEqualTo("a,b\n,\"\"\n");
        List<Texts> texts = List.of(new Texts(empty(), empty()), new Texts(Optional.of(""), empty()));
        assertThat(roundTrip(new WritingTest_TextsOutputFormat<>(), new WritingTest_TextsInputFormat(), texts))
                .isEqualTo("a,b\n,\n\"\",\n");
        assertThat(roundTrip(
                        new WritingTest_LoneOutputFormat<>(),
                        new WritingTest_LoneInputFormat(),
                        List.of(new Lone(Optional.of("")))))
                .isEqualTo("\"a;b\"\n\"\"\n");
    }

    @Test
    void bytesAreBase64() throws Exception {
        Path file = write(
                new WritingTest_BlobOutputFormat<>(), List.of(new Blob(new byte[] {1, -1}), new Blob(new byte[0])));
        assertThat(file).hasContent("data\nAf8=\n\"\"\n");
        assertThat(Tasks.read(new WritingTest_BlobInputFormat(), conf, file))
                .map(blob -> Arrays.toString(blob.data()))
                .containsExactly("[1, -1]", "[]");
    }

    @Test
    void whatWouldNotReadBackIsRefused() {
        assertThatThrownBy(() -> write(new Tables_NoteOutputFormat<>(), List.of(new Note(1, null))))
                .hasMessageContainingAll("column \"text\"", "null");
        assertThatThrownBy(() -> write(new Tables_NoteOutputFormat<>(), List.of(new Note(1, "\"".repeat(600_000)))))
                .hasMessageContainingAll("column \"text\"", "maxQuotedSize");
        assertThatThrownBy(() -> write(new WritingTest_LoneOutputFormat<>(), List.of(new Lone(empty()))))
                .hasMessageContaining("nullText");
    }

    private static Everything everything(Random random) {
        Instant instant = Instant.ofEpochMilli(random.nextLong() >> 22);
        return new Everything(
                text(random),
                random.nextBoolean(),
                (byte) random.nextInt(),
                (short) random.nextInt(),
                "\" ,\né".charAt(random.nextInt(5)),
                random.nextBoolean() ? null : random.nextInt(),
                random.nextLong() >> random.nextInt(64),
                Float.intBitsToFloat(random.nextInt()),
                Double.longBitsToDouble(random.nextLong()),
                BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(30) - 5),
                new BigInteger(100, random),
                DayOfWeek.of(1 + random.nextInt(7)),
                new UUID(random.nextLong(), random.nextLong()),
                instant,
                instant.atZone(ZoneId.of("Asia/Kolkata")),
                Duration.ofNanos(random.nextLong()),
                random.nextBoolean() ? empty() : Optional.of(LocalDate.ofEpochDay(random.nextInt(30_000))),
                random.nextBoolean() ? empty() : Optional.of(text(random)),
                random.nextBoolean() ? null : text(random),
                random.nextBoolean() ? empty() : Optional.of(List.of("a", "\"b")));
    }

    private static String text(Random random) {
        List<String> parts =
                List.of("\"", ",", "\n", "\r\n", "\r", " ", "plain words", "\uFEFF", "\uFFFD", "写", "\uD83D\uDE00");
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(6), 0, parts.size()).forEach(i -> text.append(parts.get(i)));
        return text.toString();
    }
}
