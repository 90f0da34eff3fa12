package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.Test;

/** csv-spectrum, the cases of FastCSV, and tables from open data. */
class PublicCasesTest extends CsvTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @DelimitedInput
    record Ab(String a, String b) {}

    @DelimitedInput
    record Abc(String a, String b, String c) {}

    @DelimitedInput
    record Address(String first, String last, String address, String city, String zip) {}

    @DelimitedInput
    record KeyVal(String key, String val) {}

    @DelimitedInput(header = false)
    record One(String a) {}

    @DelimitedInput(header = false, keepEmptyRows = true)
    record OneOrEmpty(String a) {}

    @DelimitedInput(header = false, comment = "#")
    record Commented(String a) {}

    @DelimitedInput(header = false)
    record Two(String a, String b) {}

    @DelimitedInput(header = false, shortRows = true)
    record UpToThree(String a, String b, String c) {}

    @DelimitedInput
    record Lean(String district, @Column(name = "2021") String lean) {}

    @DelimitedInput
    record Jobs(String jobCategory, String percentageMale) {}

    @DelimitedInput(header = false, delimiter = ';', skipLines = 6)
    record Investment(String a, String b, String c, String d, String e, String f) {}

    @Test
    void csvSpectrum() throws Exception {
        Map<Set<String>, InputFormat<?, ? extends Record>> formats = Map.of(
                Set.of("a", "b"), new PublicCasesTest_AbInputFormat(),
                Set.of("a", "b", "c"), new PublicCasesTest_AbcInputFormat(),
                Set.of("first", "last", "address", "city", "zip"), new PublicCasesTest_AddressInputFormat(),
                Set.of("key", "val"), new PublicCasesTest_KeyValInputFormat());
        List<String[]> cases = listed("csv/csv-spectrum");
        assertThat(cases).hasSize(11);
        for (String[] each : cases) {
            Path file = PublicData.path("csv/csv-spectrum").resolve(each[0]);
            List<Map<String, String>> expected = JSON.readValue(json(file), new TypeReference<>() {});
            InputFormat<?, ? extends Record> format =
                    formats.get(expected.get(0).keySet());
            assertThat(rows(format, file))
                    .as(each[0])
                    .isEqualTo(expected.stream()
                            .map(row -> List.copyOf(row.values()))
                            .toList());
            SplitChecker.of(format, conf).check(file).assertExact();
        }
    }

    @Test
    void fastCsvCases() throws Exception {
        List<String> refused = new ArrayList<>();
        List<String> ragged = new ArrayList<>();
        for (String[] each : listed("csv/fastcsv-spec")) {
            Path file = PublicData.path("csv/fastcsv-spec").resolve(each[0]);
            String settings = each[2];
            // Comments are no records here, so a case that hands them out must read as its twin that skips them.
            Path twin = file.resolveSibling(each[0].replace("comments-read", "comments-skip"));
            assertThat(file).hasSameBinaryContentAs(twin);
            List<List<String>> expected = JSON.readValue(json(twin), new TypeReference<>() {});
            InputFormat<?, ? extends Record> format;
            if (settings.contains("SKIP") || settings.contains("READ")) {
                format = new PublicCasesTest_CommentedInputFormat();
            } else if (!expected.isEmpty() && expected.get(0).size() == 2) {
                format = new PublicCasesTest_TwoInputFormat();
            } else if (settings.contains("skipEmptyLines")) {
                format = new PublicCasesTest_OneInputFormat();
            } else {
                format = new PublicCasesTest_OneOrEmptyInputFormat();
            }
            try {
                assertThat(rows(format, file)).as(each[0]).isEqualTo(expected);
            } catch (IOException e) {
                if (expected.stream().map(List::size).distinct().count() > 1) {
                    assertThat(e).hasMessageContaining("but the record declares");
                    assertReadsWithShortRows(file, expected);
                    ragged.add(each[0]);
                } else {
                    assertThat(settings).as("%s: %s", each[0], e).contains("exceptionAllowed");
                    refused.add(each[0]);
                }
            }
            SplitChecker.of(format, conf).allowingFailure().check(file).assertExact();
        }
        assertThat(ragged).hasSize(9);
        assertThat(refused).as("unclosed quotes").hasSize(2);
    }

    /** Rows that differ in their number of cells are refused unless the record allows it. */
    private void assertReadsWithShortRows(Path file, List<List<String>> expected) throws Exception {
        assertThat(rows(new PublicCasesTest_UpToThreeInputFormat(), file))
                .as("%s", file)
                .isEqualTo(expected.stream()
                        .map(row -> IntStream.range(0, 3)
                                .mapToObj(i -> i < row.size() ? row.get(i) : "")
                                .toList())
                        .toList());
        SplitChecker.of(new PublicCasesTest_UpToThreeInputFormat(), conf)
                .check(file)
                .assertExact();
    }

    @Test
    void openData() throws Exception {
        assertDigest(new PublicCasesTest_LeanInputFormat(), "partisan-lean-bom.csv");
        assertDigest(new PublicCasesTest_JobsInputFormat(), "jobs-by-gender.tsv");
        assertDigest(new PublicCasesTest_InvestmentInputFormat(), "nrw-investment-semicolon.csv");
    }

    private void assertDigest(InputFormat<?, ? extends Record> format, String name) throws Exception {
        Path file = PublicData.path("csv/open-data").resolve(name);
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        rows(format, file).forEach(row -> digest.update((String.join("\u001F", row) + "\u001E").getBytes(UTF_8)));
        assertThat(listed("csv/open-data"))
                .contains(new String[] {name, "fields_sha256", HexFormat.of().formatHex(digest.digest())});
        SplitChecker.of(format, conf).maxCuts(40).check(file).assertExact();
    }

    private List<List<String>> rows(InputFormat<?, ? extends Record> format, Path file) throws Exception {
        List<List<String>> rows = new ArrayList<>();
        for (Record record : Tasks.read(format, conf, file)) {
            List<String> cells = new ArrayList<>();
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                cells.add((String) component.getAccessor().invoke(record));
            }
            rows.add(cells);
        }
        return rows;
    }

    private static List<String[]> listed(String set) throws IOException {
        return Files.readAllLines(PublicData.path(set).resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static String json(Path csv) throws IOException {
        return Files.readString(csv.resolveSibling(csv.getFileName().toString().replace(".csv", ".json")));
    }
}
