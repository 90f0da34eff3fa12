package io.splitwright.processor.layout.positional;

import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarginAndPatternErrorsTest {
    @TempDir
    Path folder;

    @Test
    void margins() throws IOException {
        Errors.assertMarked(folder, """
                @DelimitedInput(fileTrailerLines = 1, fileTrailerSize = 1) // ! conflicting-attributes
                record Both(int a) {}
                @FixedWidthInput(lines = false, fileTrailerLines = 1) // ! bad-attribute
                record Unlined(@Width(1) int a) {}
                @BinaryInput(fileHeaderEnd = " end") // ! bad-attribute
                record Indented(int a) {}
                @FramedInput(fileHeaderLines = 1, fileHeaderEnd = "#") // ! conflicting-attributes
                record Twice(@Content String a) {}
                @BinaryInput
                record Unbounded(int a, @FileTrailer String end) {} // ! bad-file-trailer
                @BinaryInput(fileTrailerSize = 4)
                record Untyped(int a, @FileTrailer int end) {} // ! bad-file-trailer
                @BinaryInput
                record End(int count) {}
                @BinaryInput(fileTrailerSize = 4)
                record Misnamed(int a, @FileTrailer(count = "rows") End end) {} // ! bad-file-trailer
                """);
    }

    @Test
    void cobolFields() throws IOException {
        Errors.assertMarked(folder, """
                @BinaryInput(charset = "IBM037")
                record R(
                    @Width(2) @Zoned(punch = Zoned.Punch.REALIA) int foreign, // ! bad-attribute
                    @Width(2) @Zoned(point = true) int whole, // ! bad-attribute
                    @Width(2) @Packed(sign = false) @Unsigned int twice) {} // ! misplaced-annotation
                @FixedWidthInput(charset = "UTF-16", widthUnit = FixedWidthInput.WidthUnit.BYTES) // ! bad-attribute
                record Wide(@Width(2) String a) {}
                """);
    }

    @Test
    void patterns() throws IOException {
        Errors.assertMarked(folder, """
                @PatternInput("(?<a>.") // ! bad-attribute
                record Broken(String a) {}
                @PatternInput("(?<a>.)(?<extra>.)") // ! unmatched-group
                record Spare(String a) {}
                @PatternInput("(?<a>.)[(?<b>.)]")
                record Lacking(String a, String b) {} // ! unmatched-group
                @PatternInput(value = "(?<a>.)(?<b>.)", template = "${a}") // ! bad-attribute
                record Lossy(String a, String b) {}
                """);
    }
}
