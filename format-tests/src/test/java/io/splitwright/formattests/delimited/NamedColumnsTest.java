package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FormatCounter;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Headers in comments and above units, and names that are missing, repeated or punctuated. */
class NamedColumnsTest extends CsvTest {
    @DelimitedInput(dialect = Dialect.TSV, headerPrefix = "#", nullText = ".")
    record Variant(
            @Column(name = "CHROM") String chromosome,
            @Column(name = "POS") long position,
            @Column(name = "QUAL") Optional<Double> quality) {}

    @DelimitedInput(delimiter = ' ', headerPrefix = "#Fields:")
    record Request(LocalDate date, int scStatus) {}

    @DelimitedInput(unitRows = 1)
    record Measured(int id, double temp) {}

    @DelimitedInput
    record Twice(
            String name,
            @Column(name = "name", occurrence = 3) String third) {}

    @DelimitedInput
    record Spelled(
            @Column(name = "Col A") int first,
            @Column(name = "col_a") int second) {}

    @DelimitedInput
    record Person(boolean veteran, int share) {}

    @DelimitedInput(nullText = "NULL")
    record Grown(
            int id,

            @Column(mayBeMissing = true, nullText = "Unknown")
            Optional<String> city,

            String note) {}

    @Test
    void aHeaderMayStandInAComment() throws Exception {
        String text =
                "##fileformat=VCFv4.2\n##INFO=<ID=DP,Description=\"a, b\">\n#CHROM\tPOS\tREF\tQUAL\nc1\t5\tA\t.\n# note\n";
        List<Variant> rows = List.of(new Variant("c1", 5, Optional.empty()));
        assertThat(readUnderEveryCut(new NamedColumnsTest_VariantInputFormat(), text))
                .isEqualTo(rows);
        assertThat(count(new NamedColumnsTest_VariantInputFormat(), text, FormatCounter.COMMENT_LINES))
                .isEqualTo(3);
        assertThat(roundTrip(
                        new NamedColumnsTest_VariantOutputFormat<>(), new NamedColumnsTest_VariantInputFormat(), rows))
                .isEqualTo("#CHROM\tPOS\tQUAL\nc1\t5\t.\n");
        assertRefused(new NamedColumnsTest_VariantInputFormat(), "c1\t5\t.\n", "starts with \"#\"");
    }

    @Test
    void publicVariantFilesAreRead() throws Exception {
        assertThat(Tasks.read(new NamedColumnsTest_VariantInputFormat(), conf, PublicData.path("science/test.vcf")))
                .hasSize(5)
                .startsWith(new Variant("20", 14370, Optional.of(29.0)));
        assertThat(Tasks.read(
                        new NamedColumnsTest_VariantInputFormat(),
                        conf,
                        PublicData.path("science/HiSeq.10000.vcf.bgz")))
                .hasSize(8171);
    }

    @Test
    void aHeaderInALaterCommentMustBeTheSame() throws Exception {
        String text = "#Software: x\r\n#Fields: date cs-method sc-status\r\n2024-05-06 GET 200\r\n";
        List<Request> rows = readUnderEveryCut(new NamedColumnsTest_RequestInputFormat(), text + text);
        assertThat(rows).hasSize(2).containsOnly(new Request(LocalDate.of(2024, 5, 6), 200));
        assertThat(count(new NamedColumnsTest_RequestInputFormat(), text + text, FormatCounter.REPEATED_HEADERS))
                .isEqualTo(1);
        assertRefused(
                new NamedColumnsTest_RequestInputFormat(),
                text + "#Fields: date sc-status sc-bytes\n",
                "would be misread");
        assertRefused(
                new NamedColumnsTest_RequestInputFormat(),
                text + "#Fields: date cs-method sc-bytes\n",
                "would be misread");
        assertThat(roundTrip(
                        new NamedColumnsTest_RequestOutputFormat<>(), new NamedColumnsTest_RequestInputFormat(), rows))
                .startsWith("#Fields: date scStatus\n");
    }

    @Test
    void aRowOfUnitsIsPassedOverUnlessItIsData() throws Exception {
        String text = "id;Temp\n;\"[°C]\nmean\"\n1;21.5\n";
        List<Measured> rows = List.of(new Measured(1, 21.5));
        assertThat(readUnderEveryCut(new NamedColumnsTest_MeasuredInputFormat(), text))
                .isEqualTo(rows);
        assertThat(count(new NamedColumnsTest_MeasuredInputFormat(), text, FormatCounter.TITLE_LINES))
                .isEqualTo(1);
        assertThat(roundTrip(
                        new NamedColumnsTest_MeasuredOutputFormat<>(),
                        new NamedColumnsTest_MeasuredInputFormat(),
                        rows))
                .isEqualTo("id,temp\n\n1,21.5\n");
        assertRefused(new NamedColumnsTest_MeasuredInputFormat(), "id,temp\n1,21.5\n", "reads as a record");
        assertRefused(new NamedColumnsTest_MeasuredInputFormat(), text + "2;warm\n", "\"warm\"");
    }

    @Test
    void namesThatStandTwiceAreToldApart() throws Exception {
        List<Twice> rows = List.of(new Twice("a", "c"));
        assertThat(readUnderEveryCut(new NamedColumnsTest_TwiceInputFormat(), "name,id,name,Name\na,1,b,c\n"))
                .isEqualTo(rows);
        assertThat(roundTrip(new NamedColumnsTest_TwiceOutputFormat<>(), new NamedColumnsTest_TwiceInputFormat(), rows))
                .isEqualTo("name,name,name\na,,c\n");
        assertRefused(new NamedColumnsTest_TwiceInputFormat(), "name,name\na,b\n", "name no. 3");
        assertThat(read(new NamedColumnsTest_SpelledInputFormat(), "col_a,Col A\n2,1\n"))
                .containsExactly(new Spelled(1, 2));
        assertRefused(new NamedColumnsTest_SpelledInputFormat(), "col_a,b\n2,1\n", "no column \"Col A\"");
    }

    @Test
    void punctuationCountsOnlyWhereItTellsColumnsApart() throws Exception {
        assertThat(read(
                        new NamedColumnsTest_PersonInputFormat(),
                        "Veteran?,Share%,Share\nyes,50,7\nVeteran?,Share%,Share\n"))
                .containsExactly(new Person(true, 7));
        assertRefused(new NamedColumnsTest_PersonInputFormat(), "veteran,Share%,Share#\nyes,50,7\n", "more than once");
    }

    @Test
    void aTitleWithPunctuationIsNoHeader() throws Exception {
        assertThat(readUnderEveryCut(new Tables_SingleInputFormat(), "H:\ng,h\n1,a\n"))
                .containsExactly(new Tables.Single("a"));
        assertThat(readUnderEveryCut(new Tables_SingleInputFormat(), "H:\na\n"))
                .containsExactly(new Tables.Single("a"));
    }

    @Test
    void aColumnMayBeMissing() throws Exception {
        assertThat(readUnderEveryCut(new NamedColumnsTest_GrownInputFormat(), "note,id\na,1\nnote,id\n"))
                .containsExactly(new Grown(1, Optional.empty(), "a"));
        assertRefused(new NamedColumnsTest_GrownInputFormat(), "id,city\n1,a\n", "no column \"note\".");
        assertRefused(new NamedColumnsTest_GrownInputFormat(), "id,note\n1,a\nid,note,city\n", "would be misread");
    }

    @Test
    void oneColumnMayHaveItsOwnNullText() throws Exception {
        List<Grown> rows =
                List.of(new Grown(1, Optional.empty(), "Unknown"), new Grown(2, Optional.of("Unknown"), "a"));
        assertThat(roundTrip(new NamedColumnsTest_GrownOutputFormat<>(), new NamedColumnsTest_GrownInputFormat(), rows))
                .isEqualTo("id,city,note\n1,Unknown,Unknown\n2,\"Unknown\",a\n");
        assertThat(read(new NamedColumnsTest_GrownInputFormat(), "id,city,note\n1,NULL,Unknown\n"))
                .containsExactly(rows.get(0));
    }
}
