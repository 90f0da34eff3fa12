package io.splitwright.processor.layout.positional;

import io.splitwright.processor.support.Golden;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PositionalGoldenTest {
    @Test
    void fixedWidth() throws IOException {
        Golden.assertGenerates("fixed-width", """
                package weather;
                @FixedWidthInput(include = "*.dly", comment = "#")
                public record Reading(
                        @Width(11) String station,
                        @Gap(1) @Width(value = 6, pad = '0') @ImpliedDecimals(1) BigDecimal height,
                        @Count(31) List<Day> days) {
                    public record Day(@Width(value = 5, nullText = "-9999") Optional<Integer> value, @Width(1) char flag) {}
                }
                """);
    }

    @Test
    void binary() throws IOException {
        Golden.assertGenerates("binary", """
                package network;
                @BinaryInput
                public record Packet(
                        @FileHeader Capture capture,
                        @Offset long offset,
                        @Unsigned @Width(4) long seconds,
                        int length,
                        @Width(from = "length") byte[] data) {
                    public record Capture(@Magic(value = 0xa1b2c3d4, setsByteOrder = true) int magic, @RecordCount int count) {}
                }
                """);
    }

    @Test
    void pattern() throws IOException {
        Golden.assertGenerates("pattern", """
                package logs;

                @PatternInput(value = "(?<host>[^ ]+) (?<size>.*)", template = "${host} ${size}", fileTrailerLines = 1)
                public record Hit(String host, Optional<Long> size, @FileTrailer String trailer) {}
                """);
    }
}
