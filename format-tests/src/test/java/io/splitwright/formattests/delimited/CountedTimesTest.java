package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.testkit.SplitChecker;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Times that are stored as numbers. */
class CountedTimesTest extends CsvTest {
    @DelimitedInput(header = false)
    record Epoch(
            @DatePattern(DatePattern.EPOCH_SECONDS) Instant seconds,
            @DatePattern(DatePattern.EPOCH_MILLIS) Instant millis) {}

    @DelimitedInput(header = false, delimiter = ';')
    record Serial(
            @DatePattern(DatePattern.SPREADSHEET_SERIAL) LocalDate day,
            @DatePattern(DatePattern.SPREADSHEET_SERIAL) LocalDateTime time) {}

    @FixedWidthInput
    record Card(
            @Width(14) @DatePattern(DatePattern.EPOCH_MILLIS)
            Instant at,

            @Width(18) @DatePattern(value = DatePattern.SPREADSHEET_SERIAL_1904, zone = "Asia/Tokyo")
            Instant serial,

            @Width(13) @DatePattern(DatePattern.SPREADSHEET_SERIAL)
            LocalTime time) {}

    @Test
    void epochTimesAreReadAndWritten() throws Exception {
        String text = "1700000000,1700000000000\n-0.5,123\n";
        Instant time = Instant.parse("2023-11-14T22:13:20Z");
        List<Epoch> rows =
                List.of(new Epoch(time, time), new Epoch(Instant.ofEpochMilli(-500), Instant.ofEpochMilli(123)));
        assertThat(readUnderEveryCut(new CountedTimesTest_EpochInputFormat(), text))
                .isEqualTo(rows);
        assertThat(roundTrip(new CountedTimesTest_EpochOutputFormat<>(), new CountedTimesTest_EpochInputFormat(), rows))
                .isEqualTo(text);
        assertRefused(
                new CountedTimesTest_EpochInputFormat(), "1700000000000,1\n", "column \"seconds\"", "check its unit");
        assertRefused(new CountedTimesTest_EpochInputFormat(), "1e900,1\n", "column \"seconds\"");
    }

    @Test
    void serialDatesAreExcels() throws Exception {
        List<Serial> rows = List.of(
                new Serial(LocalDate.of(2023, 11, 14), LocalDateTime.of(2023, 11, 14, 13, 0)),
                new Serial(LocalDate.of(1900, 2, 28), LocalDateTime.of(1900, 3, 1, 12, 0)));
        assertThat(read(new CountedTimesTest_SerialInputFormat(), "45244;45244,5416666667\n59;61,5\n"))
                .isEqualTo(rows);
        assertThat(roundTrip(
                        new CountedTimesTest_SerialOutputFormat<>(), new CountedTimesTest_SerialInputFormat(), rows))
                .isEqualTo("45244;45244.5416666667\n59;61.5\n");
        assertRefused(new CountedTimesTest_SerialInputFormat(), "60;1\n", "29 February 1900");
        assertRefused(new CountedTimesTest_SerialInputFormat(), "45244.5;1\n", "declare a LocalDateTime");
        assertThatThrownBy(() -> write(
                        new CountedTimesTest_SerialOutputFormat<>(),
                        List.of(new Serial(LocalDate.EPOCH, LocalDate.EPOCH.atTime(0, 0, 0, 1)))))
                .hasMessageContaining("would read back as");
    }

    @Test
    void randomTimesReadBackFromFixedWidthFields() throws Exception {
        Random random = new Random(1);
        List<Card> rows = Stream.generate(() -> new Card(
                        Instant.ofEpochMilli(random.nextLong(-1L << 41, 1L << 42)),
                        Instant.ofEpochMilli(random.nextLong(1L << 42)),
                        LocalTime.ofNanoOfDay(random.nextInt(86_400_000) * 1_000_000L)))
                .limit(200)
                .toList();
        Path file = write(new CountedTimesTest_CardOutputFormat<>(), rows);
        assertThat(Tasks.read(new CountedTimesTest_CardInputFormat(), conf, file))
                .isEqualTo(rows);
        SplitChecker.of(new CountedTimesTest_CardInputFormat(), conf)
                .maxCuts(20)
                .check(file)
                .assertExact();
    }
}
