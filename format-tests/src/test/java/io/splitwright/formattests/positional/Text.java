package io.splitwright.formattests.positional;

import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The fixed-width records of these tests. */
@SuppressWarnings("ArrayRecordComponent") // The tests compare these records by content.
final class Text {
    private Text() {}

    enum Size {
        SMALL,
        LARGE
    }

    @FixedWidthInput
    record Stock(
            @Width(6) String name,
            @Width(4) int quantity,
            @Gap(1) @Width(5) String note) {}

    @FixedWidthInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Lenient(@Offset long offset, @Width(3) int value) {}

    @FixedWidthInput
    record Person(@Width(6) String name, @Width(6) String city) {}

    @FixedWidthInput(skipLines = 2, comment = "#", lineEnd = "\r\n", shortLines = false, decimalMark = ',')
    record Report(
            @Width(3) String code,

            @Gap(value = 1, after = 2, blank = false) @Width(6)
            BigDecimal price) {}

    @FixedWidthInput
    record Padded(
            @Width(value = 5, pad = '0') int zeros,

            @Width(value = 4, pad = '*', align = Width.Align.RIGHT)
            String stars,

            @Width(value = 4, align = Width.Align.LEFT) String indented,
            @Width(value = 3, trim = false) String exact,
            @Width(value = 4, align = Width.Align.ANY) int anywhere,
            @Width(value = 3, pad = '_') String last) {}

    @FixedWidthInput
    record Money(
            @Width(6) @ImpliedDecimals(2) BigDecimal implied,
            @Width(5) @Zoned @ImpliedDecimals(1) double zoned,
            @Width(3) @Zoned @Unsigned int unsigned) {}

    record Day(
            @Width(value = 5, nullText = "-9999") Optional<Integer> value,
            @Width(1) char flag) {}

    @FixedWidthInput
    record Month(
            @Count(2) List<Day> days,
            @Width(1) int used,
            @Count(value = 3, from = "used") @Width(2) int[] codes) {}

    @FixedWidthInput(charset = "IBM037", lines = false)
    record Mainframe(@Width(4) String name, @Width(3) @Zoned int balance) {}

    @FixedWidthInput(charset = "IBM273")
    record German(@Width(4) String name, @Width(3) @Zoned int balance) {}

    @FixedWidthInput(lines = false, skipLines = 1)
    record Unlined(@Width(2) String name, @Width(2) int value) {}

    @FixedWidthInput(charset = "UTF-16")
    record Wide(@Width(2) String name, @Width(2) int value) {}

    static final class Links implements FieldConverter<URI> {
        @Override
        public URI parse(String text) {
            return URI.create(text);
        }

        @Override
        public String format(URI value) {
            return value.toString();
        }
    }

    @FixedWidthInput(nullText = "NA")
    record Mixed(
            @Width(5) String text,
            @Width(value = 4, align = Width.Align.RIGHT) Optional<String> maybe,
            @Width(20) long big,
            @Width(value = 24, pad = '0') double real,
            @Width(1) boolean flag,
            @Width(5) Size size,
            @Width(8) @DatePattern("yyyyMMdd") @Nullable LocalDate date,
            @Width(36) UUID id,
            @Width(9) @ImpliedDecimals(3) @Zoned Optional<BigDecimal> amount,
            @Width(6) @ConvertedBy(Links.class) URI link,
            @Count(2) List<Day> days,
            @Width(3) String tail) {}
}
