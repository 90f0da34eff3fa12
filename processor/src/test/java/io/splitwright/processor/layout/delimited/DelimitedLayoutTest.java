package io.splitwright.processor.layout.delimited;

import static io.splitwright.processor.support.Errors.assertMarked;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.support.Golden;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DelimitedLayoutTest {
    @TempDir
    Path folder;

    @Test
    void generatesTheGoldenFiles() throws IOException {
        Golden.assertGenerates("delimited", """
                package demo;

                @DelimitedInput(delimiter = ';', nullText = "NULL")
                public record Trip(
                        long id,
                        String city,
                        @Column(name = "Fare (EUR)") java.math.BigDecimal fare,
                        @DatePattern("dd.MM.yyyy") java.util.Optional<java.time.LocalDate> paid,
                        java.time.DayOfWeek day,
                        @Offset long offset) {}
                """);
    }

    @Test
    void refusesBadDialects() throws IOException {
        assertMarked(folder, """
                package demo;

                @DelimitedInput(
                        delimiter = '"') // ! delimiter-is-quote
                record A(int a) {}

                @DelimitedInput(
                        quote = ',') // ! delimiter-is-quote
                record B(int a) {}

                @DelimitedInput(
                        delimiter = 'x', // ! bad-attribute
                        quote = ' ', // ! bad-attribute
                        skipLines = -1, // ! bad-attribute
                        decimalMark = ';', // ! bad-attribute
                        lineEnd = "|", // ! bad-attribute
                        nullText = " - ", // ! bad-attribute
                        maxQuotedSize = "big", // ! bad-size
                        charset = "none") // ! unknown-charset
                record C(int a) {}

                @DelimitedInput(
                        escape = '#',
                        comment = "#", // ! conflicting-attributes
                        spreadsheet = true, // ! conflicting-attributes
                        columnCount = 2) // ! conflicting-attributes
                record D(int a) {}

                @DelimitedInput(delimiter = ';', spreadsheet = true) // ! missing-attribute
                record Sheet(double a) {}

                @DelimitedInput(delimiter = ';', spreadsheet = true)
                record Whole(int a) {}

                @DelimitedInput(charset = "UTF-16")
                @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                record E(int a) {}
                """);
    }

    @Test
    void refusesBadColumns() throws IOException {
        assertMarked(folder, """
                package demo;

                @DelimitedInput // ! no-fields
                record A(@Offset long offset) {}

                @DelimitedInput
                record B(
                        int firstName,
                        int first_name, // ! duplicate-column
                        @Column(index = 7) int third, // ! conflicting-attributes
                        @Column(name = " ") int blank, // ! bad-attribute
                        java.net.URI address, // ! no-converter
                        java.util.List<String> tags, // ! no-converter
                        @Content String text) {} // ! misplaced-annotation

                @DelimitedInput(
                        header = false,
                        columnCount = 1) // ! bad-attribute
                record C(
                        int a,
                        @Column(index = 0) int b, // ! duplicate-column
                        @Column(index = -2) int c) {} // ! bad-attribute
                """);
    }

    @Test
    void refusesMarksThatCannotWork() throws IOException {
        assertMarked(folder, """
                package demo;

                @DelimitedInput(
                        delimiter = ';',
                        delimiterText = "||") // ! conflicting-attributes
                record A(int a) {}

                @DelimitedInput(
                        header = false,
                        delimiterText = "a", // ! bad-attribute
                        headerPrefix = "#", // ! conflicting-attributes
                        unitRows = 1) // ! conflicting-attributes
                record B(@Column(mayBeMissing = true) java.util.Optional<String> a) {} // ! conflicting-attributes

                @DelimitedInput(
                        dialect = DelimitedInput.Dialect.POSTGRES_TEXT, // ! conflicting-attributes
                        quote = '"')
                record C(java.util.List<String> a) {} // ! no-converter

                @DelimitedInput(dialect = DelimitedInput.Dialect.SPARK)
                record D(byte[] a) {} // ! no-converter

                @DelimitedInput(nullInQuotes = true) // ! missing-attribute
                record NoNullText(String a) {}

                @DelimitedInput(
                        quote = DelimitedInput.NONE,
                        multiline = false, // ! conflicting-attributes
                        nullInQuotes = true, // ! conflicting-attributes
                        comment = ";;",
                        headerPrefix = "#") // ! bad-attribute
                record E(
                        @Column(mayBeMissing = true) int a, // ! bad-attribute
                        @Column(nullText = "a,b") String b, // ! bad-attribute
                        @Column(name = "c", occurrence = 2) int second,
                        @Column(name = "c", occurrence = 1) int first, // ! duplicate-column
                        @DatePattern(DatePattern.EPOCH_SECONDS) java.time.Year year, // ! bad-date-pattern
                        @DatePattern(DatePattern.SPREADSHEET_SERIAL) java.time.Instant at) {} // ! bad-date-pattern
                """);
    }

    @Test
    void refusesBadDatePatterns() throws IOException {
        String messages = assertMarked(folder, """
                package demo;

                import java.time.*;

                @DelimitedInput
                record Dates(
                        @DatePattern("dd/MM/yyyy {") LocalDate unknownLetter, // ! bad-date-pattern
                        @DatePattern("yyyy-mm-dd") LocalDate minutes, // ! bad-date-pattern
                        @DatePattern("YYYY-MM-dd") LocalDate weekYear, // ! bad-date-pattern
                        @DatePattern("hh:mm") LocalTime noHalfOfDay, // ! bad-date-pattern
                        @DatePattern("yyyy-MM-dd HH:mm") Instant noZone, // ! bad-date-pattern
                        @DatePattern(value = "yyyy-MM-dd", zone = "Mars") Instant badZone, // ! bad-attribute
                        @DatePattern(value = "yyyy-MM-dd", zone = "UTC") LocalDate local, // ! bad-attribute
                        @DatePattern(value = "d MMM yyyy", locale = "de_DE") LocalDate locale, // ! bad-attribute
                        @DatePattern("yyyy") int number) {} // ! misplaced-annotation
                """);
        assertThat(messages).contains("the attribute zone");
    }
}
