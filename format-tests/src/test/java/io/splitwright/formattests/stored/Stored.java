package io.splitwright.formattests.stored;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The records that commit c72403c wrote into the test resources. Change neither them nor those files. */
final class Stored {
    private Stored() {}

    @DelimitedInput
    record Csv(String text, BigDecimal amount, double ratio, Optional<LocalDate> day, Instant at) {}

    @DelimitedInput(delimiter = ';')
    record Semicolons(String text, BigDecimal amount, double ratio) {}

    @DelimitedInput(delimiter = ';', decimalMark = ',', spreadsheet = true, lineEnd = "\r\n")
    record Spreadsheet(String text, BigDecimal amount) {}

    @DelimitedInput(delimiter = '\t')
    record Tabs(String text, BigDecimal amount, double ratio) {}

    @DelimitedInput(delimiter = '|', quote = DelimitedInput.NONE, escape = '\\', header = false, nullText = "\\N")
    record Escaped(Optional<String> text, BigDecimal amount) {}

    @DelimitedInput(charset = "UTF-16LE")
    record Utf16(String text, BigDecimal amount) {}

    @DelimitedInput
    record Optionals(Optional<String> text, Optional<Integer> number) {}

    @FixedWidthInput
    record Lines(
            @Width(6) String name,
            @Width(5) int plain,
            @Width(5) @Zoned int zoned,
            @Width(10) BigDecimal amount,
            @Width(8) @DatePattern("yyyyMMdd") LocalDate day) {}

    @FixedWidthInput(charset = "IBM037", lines = false)
    record Ebcdic(
            @Width(6) String name,
            @Width(7) @Zoned @ImpliedDecimals(2) BigDecimal balance,
            @Width(3) @Zoned @Unsigned int units) {}

    @BinaryInput(byteOrder = Endian.LITTLE)
    record Binary(
            long id,
            float single,
            double ratio,
            @Width(6) String name,
            @Width(4) @Packed int packed,
            short length,
            @Count(from = "length") List<Integer> values) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, charset = "IBM037")
    record Prefixed(@Content String text) {}

    @FramedInput(terminator = "||")
    record Terminated(@Content String text) {}

    @FramedInput(terminator = "\r\n", charset = "IBM037")
    record EbcdicLines(@Content String text) {}

    @FramedInput(startMarker = ">")
    record Marked(@Content String text) {}

    @WholeFileInput
    record Whole(@FilePath String path, @Content String text) {}

    private static final List<String> TEXTS =
            List.of("plain", "a,b;c\td|e", "\"quoted\"", "two\nlines", "C:\\new", " é 写真 ", "", "text");

    private static final List<String> AMOUNTS =
            List.of("1.234", "1.2340", "-12.500", "1234", "0.001", "1234.5", "999.999", "0");

    private static final List<Integer> NUMBERS = List.of(12, -12, 0, -120, 9999);

    /** By the name of their folder. */
    static final Map<String, List<? extends Record>> RECORDS = Map.ofEntries(
            rows((text, amount) -> new Csv(
                    text,
                    amount,
                    amount.doubleValue(),
                    Optional.of(LocalDate.of(2024, 2, 4)).filter(day -> amount.signum() > 0),
                    Instant.ofEpochMilli(1_700_000_000_123L))),
            rows((text, amount) -> new Semicolons(text, amount, amount.doubleValue())),
            rows(Spreadsheet::new),
            rows((text, amount) -> new Tabs(text, amount, amount.doubleValue())),
            rows((text, amount) -> new Escaped(Optional.of(text).filter(some -> !some.isEmpty()), amount)),
            rows(Utf16::new),
            named(Stream.of(
                    new Optionals(Optional.of("a"), Optional.of(1)),
                    new Optionals(Optional.empty(), Optional.empty()),
                    new Optionals(Optional.empty(), Optional.of(2)))),
            named(NUMBERS.stream()
                    .map(n -> new Lines("Köln", n, n, BigDecimal.valueOf(n * 103L, 3), LocalDate.of(2024, 3, 15)))),
            named(NUMBERS.stream().map(n -> new Ebcdic("ACME", BigDecimal.valueOf(n, 2), Math.abs(n) % 1000))),
            named(NUMBERS.stream()
                    .map(n -> new Binary(n, n / 8f, n / 3.0, "Oslo", n, (short) 2, List.of(n, Integer.MIN_VALUE)))),
            named(Stream.of("ALPHA", "BETA", "GAMMA").map(Prefixed::new)),
            named(Stream.of("a|b", "two\nlines", "é").map(Terminated::new)),
            named(Stream.of("one", "two").map(EbcdicLines::new)),
            named(Stream.of(">one\nACGT", ">two\nTT\nGA").map(Marked::new)),
            named(Stream.of(new Whole("a.txt", "one\n"), new Whole("d/b c.txt", "é"), new Whole("empty.txt", ""))));

    private static Map.Entry<String, List<? extends Record>> rows(BiFunction<String, BigDecimal, Record> row) {
        return named(IntStream.range(0, TEXTS.size())
                .mapToObj(i -> row.apply(TEXTS.get(i), new BigDecimal(AMOUNTS.get(i)))));
    }

    private static Map.Entry<String, List<? extends Record>> named(Stream<? extends Record> records) {
        List<? extends Record> list = records.toList();
        return Map.entry(list.get(0).getClass().getSimpleName(), list);
    }
}
