package io.splitwright.formattests.mainframe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The public small inputs with trailers, signs, blanks and widths in bytes. */
class PublicFaultsTest {
    @DelimitedInput(delimiter = ';', unitRows = 1, fileTrailerLines = 2)
    record Rate(int data, @Column(name = "1USD") BigDecimal dollar) {}

    @PatternInput("EOF PUBLIC V2 \\d{8} (?<count>\\d+)")
    record End(int count) {}

    @DelimitedInput(delimiter = '|', header = false, skipLines = 1, fileTrailerLines = 1)
    record Entity(
            String key,
            String name,
            int size,
            String mark,
            @FileTrailer(count = "count") End end) {}

    @FixedWidthInput
    record Focus(
            @Width(5) @Zoned(punch = Zoned.Punch.MICRO_FOCUS)
            int value) {}

    @FixedWidthInput
    record Leading(
            @Width(5) @Zoned(sign = Zoned.Sign.LEADING) int value) {}

    @FixedWidthInput
    record Separate(
            @Width(5) @Zoned(sign = Zoned.Sign.TRAILING_SEPARATE)
            int value) {}

    @BinaryInput
    record Signless(@Width(4) @Packed(sign = false) int value) {}

    @BinaryInput(charset = "IBM037")
    record Blank(@Width(6) @Zoned Optional<Integer> value) {}

    @FixedWidthInput(widthUnit = FixedWidthInput.WidthUnit.BYTES)
    record Utf8(
            @Width(6) String name,
            @Width(7) String city,
            @Width(2) String code) {}

    @FixedWidthInput(charset = "windows-31j", widthUnit = FixedWidthInput.WidthUnit.BYTES)
    record Japanese(
            @Width(1) int kind,
            @Width(6) String name,
            @Width(8) int day) {}

    private static <T> List<T> read(RecordFormat<T> format, String name) throws IOException {
        try (Stream<T> records = format.read(PublicData.path("faults/" + name))) {
            return records.toList();
        }
    }

    @Test
    void trailers() throws IOException {
        assertThat(read(PublicFaultsTest_RateFiles.FORMAT, "csv-trailer/rates.csv"))
                .containsExactly(
                        new Rate(20240102, new BigDecimal("3.9432")), new Rate(20240103, new BigDecimal("3.9909")));
        assertThat(read(PublicFaultsTest_EntityFiles.FORMAT, "csv-trailer/entities.dat"))
                .map(Entity::name)
                .containsExactly("Acme", "Bolt");
    }

    @Test
    void signs() throws IOException {
        assertThat(read(PublicFaultsTest_FocusFiles.FORMAT, "cobol-signs/microfocus.txt"))
                .containsExactly(new Focus(-120));
        assertThat(read(PublicFaultsTest_LeadingFiles.FORMAT, "cobol-signs/punch-lead.txt"))
                .containsExactly(new Leading(-10012));
        assertThat(read(PublicFaultsTest_SeparateFiles.FORMAT, "cobol-signs/sep-trail.txt"))
                .map(Separate::value)
                .containsExactly(12, -12);
        assertThat(read(PublicFaultsTest_SignlessFiles.FORMAT, "packed-no-sign"))
                .containsExactly(new Signless(20240315));
    }

    @Test
    void blanks() throws IOException {
        for (String name : List.of("blank", "low", "high")) {
            assertThat(read(PublicFaultsTest_BlankFiles.FORMAT, "cobol-blanks/" + name + ".dat"))
                    .containsExactly(new Blank(Optional.empty()));
        }
        assertThat(read(PublicFaultsTest_BlankFiles.FORMAT, "cobol-blanks/lead.dat"))
                .containsExactly(new Blank(Optional.of(123)));
        assertThatThrownBy(() -> read(PublicFaultsTest_BlankFiles.FORMAT, "cobol-blanks/inner.dat"))
                .hasMessageContaining("holds a blank");
    }

    @Test
    void widthsInBytes() throws IOException {
        assertThat(read(PublicFaultsTest_Utf8Files.FORMAT, "byte-widths/utf8.txt"))
                .map(Utf8::code)
                .containsExactly("A1", "B2");
        assertThat(read(PublicFaultsTest_JapaneseFiles.FORMAT, "byte-widths/sjis.txt"))
                .map(Japanese::day)
                .containsExactly(20240102, 20240103);
    }
}
