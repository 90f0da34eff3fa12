package io.splitwright.processor.layout.positional;

import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionalErrorsTest {
    @TempDir
    Path folder;

    @Test
    void picturesCharsetsAndShortPayloads() throws IOException {
        Errors.assertMarked(folder, """
                @BinaryInput(shortPayloads = true)
                record R(
                    @Width(3) @Edited("99/9") int inserted, // ! bad-attribute
                    @Width(4) @Edited("+99-") int twoSigns, // ! bad-attribute
                    @Width(3) @Edited("ZZZ9") int narrow, // ! bad-width
                    @Width(4) @Edited("9.99") int whole, // ! bad-attribute
                    @Width(2) @Edited("Z9") String text, // ! misplaced-annotation
                    @Width(2) @Edited("Z9") @Zoned int both, // ! misplaced-annotation
                    @Width(2) @AsText(charset = "UTF-16BE") int national, // ! bad-attribute
                    @Width(2) @AsText(charset = "none") String unknown, // ! unknown-charset
                    int size,
                    @Width(from = "size") byte[] given) {} // ! bad-width
                """);
    }

    @Test
    void widthsGapsAndCounts() throws IOException {
        Errors.assertMarked(folder, """
                @FixedWidthInput
                record R(
                    String missing, // ! missing-width
                    @Width(0) int zero, // ! bad-width
                    @Width(5000) long huge, // ! bad-width
                    @Width(from = "zero") String given, // ! bad-width
                    @Gap(-1) @Width(1) int gap, // ! bad-attribute
                    @Width(1) List<Integer> uncounted, // ! missing-count
                    @Count(from = "gap") @Width(1) int[] growing, // ! bad-attribute
                    @Count(2) @Width(1) int single, // ! misplaced-annotation
                    @Count(2) @Width(1) List<List<Integer>> deep, // ! no-converter
                    @Width(1) Thread unknown, // ! no-converter
                    Optional<Inner> maybe, // ! no-converter
                    @Width(3) Inner group, // ! misplaced-annotation
                    R self, // ! no-converter
                    @Width(3) @FilePath String path, // ! misplaced-annotation
                    @Content String content) {} // ! misplaced-annotation
                record Inner(
                    int missing, // ! missing-width
                    @Offset long offset) {} // ! misplaced-annotation
                @FixedWidthInput // ! no-fields
                record Empty(@Offset long offset) {}
                @FixedWidthInput(maxRecordSize = "1KiB") // ! bad-width
                record Long(@Width(1025) String text) {}
                """);
    }

    @Test
    void paddingAndSpelling() throws IOException {
        Errors.assertMarked(folder, """
                @FixedWidthInput
                record R(
                    @Width(value = 3, pad = '9') int nines, // ! bad-attribute
                    @Width(value = 3, pad = '0', align = Width.Align.LEFT) int zeros, // ! bad-attribute
                    @Width(value = 3, pad = '\\n') String lines, // ! bad-attribute
                    @Width(value = 3, trim = false) int untrimmed, // ! bad-attribute
                    @Width(value = 3, nullText = "-9999") Optional<Integer> wide, // ! bad-attribute
                    @Width(3) @ImpliedDecimals(1) int whole, // ! misplaced-annotation
                    @Width(3) @ImpliedDecimals(-101) BigDecimal negative, // ! bad-attribute
                    @Width(3) @Packed int packed, // ! misplaced-annotation
                    @Width(3) @Unsigned int unsigned, // ! misplaced-annotation
                    @Width(3) @Zoned String zoned, // ! misplaced-annotation
                    @Width(8) @DatePattern("yyyyMM") LocalDate date) {} // ! bad-date-pattern
                """);
    }

    @Test
    void fixedWidthAttributes() throws IOException {
        Errors.assertMarked(folder, """
                @FixedWidthInput(
                    lineEnd = ";", // ! bad-attribute
                    skipLines = -1, // ! bad-attribute
                    decimalMark = ';', // ! bad-attribute
                    nullText = " NA", // ! bad-attribute
                    charset = "EBCDIC") // ! unknown-charset
                record R(@Width(1) int a) {}
                @FixedWidthInput(
                    lines = false,
                    comment = "#") // ! conflicting-attributes
                @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                record Unlined(@Width(1) int a) {}
                @FixedWidthInput(lines = false, charset = "IBM037")
                @SplitPolicy(mode = SplitPolicy.Mode.SPLIT)
                record Mainframe(@Width(1) int a) {}
                """);
    }

    @Test
    void binaryFields() throws IOException {
        Errors.assertMarked(folder, """
                @BinaryInput(
                    filler = 256, // ! bad-attribute
                    fileHeaderSize = -1, // ! bad-attribute
                    charset = "UTF-16") // ! bad-attribute
                record R(
                    String text, // ! missing-width
                    byte[] bytes, // ! missing-width
                    BigDecimal decimal, // ! missing-width
                    @Packed int packed, // ! missing-width
                    @Width(5) int wide, // ! bad-width
                    @Width(4) double narrow, // ! bad-width
                    @Width(value = 2, pad = '0') int padded, // ! bad-attribute
                    Optional<Integer> maybe, // ! no-converter
                    @Unsigned float real, // ! misplaced-annotation
                    @Width(2) @Zoned @Packed int both, // ! misplaced-annotation
                    @DatePattern("yyyy") int year, // ! misplaced-annotation
                    @RecordCount int count, // ! misplaced-annotation
                    @Magic(256) byte magic, // ! bad-attribute
                    @Magic(value = 1, setsByteOrder = true) int order) {} // ! bad-attribute
                """);
    }

    @Test
    void whatMainframesSpellInSeveralWaysMustBeDeclared() throws IOException {
        Errors.assertMarked(folder, """
                @BinaryInput(charset = "IBM037")
                record R(
                    float single, // ! missing-attribute
                    @Width(4) @ImpliedDecimals(2) double scaled,
                    @Width(2) @Zoned(sign = Zoned.Sign.LEADING) @Unsigned int zoned) {} // ! conflicting-attributes
                @BinaryInput(charset = "IBM037", floats = BinaryInput.Floats.IEEE)
                record Declared(float single) {}
                """);
    }

    @Test
    void whatWouldHaveNoEffectIsAnError() throws IOException {
        Errors.assertMarked(folder, """
                @Shuffled
                record R(
                    @Width(4) int wide, // ! misplaced-annotation
                    @FileSize long size, // ! misplaced-annotation
                    @FilePath String path) {}
                @BinaryInput
                record Gapped(@Gap(value = 1, blank = true) int a) {} // ! bad-attribute
                """);
    }

    @Test
    void lengthsAndHeaders() throws IOException {
        Errors.assertMarked(folder, """
                @BinaryInput(fileHeaderSize = 4) // ! conflicting-attributes
                @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                record R(
                    @FileHeader Head head,
                    @FileHeader Plain second, // ! misplaced-annotation
                    double real,
                    @Width(from = "later") byte[] early, // ! bad-length-field
                    @Width(from = "real") byte[] fraction, // ! bad-length-field
                    @Width(from = "head.size") byte[] unknown, // ! bad-length-field
                    @Width(from = "head.count") byte[] counted, // ! bad-length-field
                    int later,
                    @Width(value = 1, from = "later") byte[] twice, // ! conflicting-attributes
                    @Count(value = 2, adjust = 1) int[] adjusted, // ! bad-attribute
                    @Count(value = 2, from = "later") List<Plain> places) {} // ! conflicting-attributes
                record Head(
                    @Magic(value = 0x0101, setsByteOrder = true) short magic, // ! bad-attribute
                    @RecordCount byte count, // ! wrong-role-type
                    @RecordCount int again) {} // ! repeated-role
                record Plain(int size, @Width(from = "size") String text) {}
                @BinaryInput
                record Raw(@FileHeader byte[] head, int a) {} // ! bad-file-header
                @BinaryInput
                @SplitPolicy(mode = SplitPolicy.Mode.SPLIT)
                record SizedByHeader(@FileHeader Plain head, @Count(from = "head.size") int[] values) {}
                """);
    }
}
