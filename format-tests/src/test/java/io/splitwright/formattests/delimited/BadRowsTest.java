package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.delimited.Tables.Note;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.testkit.SplitChecker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadRowsTest extends CsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            1,a,"1,234",                 | decimalMark
            1,a,1,03/04/24               | @DatePattern
            ,a,1,                        | column "id", "" is empty
            99999999999999999999,a,1,    | does not fit in a long
            1,a,1                        | has 3 cells separated by ",", but the header has 4
            1,a,b,1,                     | must be quoted
            1, "a,b",1,                  | trim = true
            1,"a"b,1,                    | text after its closing quote
            1,"a,1,                      | never closed
            """)
    void aBadRowNamesItsFileOffsetAndCause(String row, String cause) {
        assertRefused(new Tables_TripInputFormat(), "id,homeCity,Fare (EUR),paid\n" + row + "\n", "offset 28", cause);
    }

    @Test
    void threeDigitsAfterAPointAreAmbiguousInASemicolonFile() {
        assertRefused(
                new Tables_TripInputFormat(), "id;homeCity;Fare (EUR);paid\n1;a;1.234;\n", "1.234", "decimalMark");
    }

    @Test
    void aBadRowNamesAllOfItsBadCells() {
        assertRefused(
                new Tables_TripInputFormat(),
                "id,homeCity,Fare (EUR),paid\nx,a,cheap,soon\n",
                "column \"id\", \"x\"",
                "\"cheap\" is not a number",
                "column \"paid\", \"soon\"");
    }

    @Test
    void invalidBytesAreAnError() {
        assertThatThrownBy(() -> Tasks.read(
                        new Tables_NoteInputFormat(), conf, file("id,text\n1,Zürich\n".getBytes(ISO_8859_1))))
                .hasMessageContainingAll("offset 8", "column \"text\"", "0xFC", "charset");
    }

    @Test
    void skippedRowsAreKeptAsTheyWere() throws Exception {
        Path input = file("id,text\n1,a\nx,\"b\"\"\"\n2,\"c\"d\n3\n4," + "e".repeat(200_000) + "\n5,\"f\n\"\n");
        Path output = folder.resolve("out");
        Job job = Job.getInstance(conf);
        Tables_LenientJobs.read(job, LocalJobs.hadoopPath(input));
        Tables_LenientJobs.write(job, LocalJobs.hadoopPath(output));
        job.setNumReduceTasks(0);
        LocalJobs.succeed(job);

        assertThat(Tasks.read(new Tables_NoteInputFormat(), conf, output))
                .containsExactly(new Note(1, "a"), new Note(5, "f\n"));
        Path rejected = output.resolve("_rejected");
        List<String> lines = Files.readAllLines(
                rejected.resolve(LocalJobs.filesBelow(rejected).get(0)));
        assertThat(lines).hasSize(4);
        assertThat(lines.get(0)).contains("not a number");
        assertThat(lines.get(3)).contains("over the limit");
    }

    @Test
    void losingTrackFailsUnderSkipAndUnderEveryCut() throws Exception {
        conf.set("splitwright.rejected.dir", folder.resolve("rejected").toString());
        Tables_LenientInputFormat format = new Tables_LenientInputFormat();
        assertRefused(format, "id,text\n1,\"a\n2,b\n", "offset 8", "never closed");
        assertRefused(format, "id,text\n1,\"a\n2,b\n3,\"c\"\n", "offset 8", "never to be closed");
        String overLimit = "id,text\n1,\"" + "2,b\n".repeat(80) + "\"\n3,c\n";
        assertRefused(format, overLimit, "offset 8", "200 bytes", "maxQuotedSize");
        assertThat(SplitChecker.of(format, conf)
                        .allowingFailure()
                        .check(file(overLimit))
                        .assertExact()
                        .uncutFailure())
                .isPresent();
    }

    @Test
    void theLimitOnAQuotedCellIsExactAndCanBeSet() throws Exception {
        String text = "id,text\n1,\"" + "a".repeat((1 << 20) + 1) + "\"\n";
        assertRefused(new Tables_NoteInputFormat(), text, "1 MiB");
        conf.setLong("splitwright.delimited.max.quoted.size", (1 << 20) + 1);
        assertThat(read(new Tables_NoteInputFormat(), text).get(0).text().length())
                .isEqualTo((1 << 20) + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 21})
    void theLimitOnAQuotedCellIsTheSameUnderEveryCut(int size) throws Exception {
        conf.setLong("splitwright.delimited.max.quoted.size", 20);
        Path file = file("id,text\n" + "1,a\n".repeat(20) + "2,\""
                + "3,b\n".repeat(6).substring(0, size) + "\"\n" + "4,c\n".repeat(20));
        var report = SplitChecker.of(new Tables_NoteInputFormat(), conf)
                .allowingFailure()
                .check(file)
                .assertExact();
        assertThat(report.uncutFailure().isPresent()).isEqualTo(size > 20);
        assertThat(report.cutsTried()).isPositive();
    }
}
