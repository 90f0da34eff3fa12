package io.splitwright.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import io.splitwright.processor.SplitwrightProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class CheckTest extends Folder {
    private String report = "";

    /** Follows the advice, and gives the records that are then read. */
    private List<String> fixed(String declaration, Path data) throws IOException {
        Path source = source(declaration);
        Run check = Run.of("check", source, data, "--fix", "--cuts", 0);
        report = check.out();
        assertThat(check.exit()).as(check.toString()).isZero();
        Run cat = Run.of("cat", source, data);
        assertThat(cat.err()).isEmpty();
        return cat.out().replace("\"", "").lines().toList();
    }

    @Test
    void countsEachColumnWithExamplesAndItsChangeAndThenChecksTheCuts() throws IOException {
        Path source = source("@DelimitedInput record Row(\nint id,\nString note,\nint fare) {}");
        String before = Files.readString(source);
        Path data = file("a.csv", "id,note,fare\n1,\"a\nb\",2\n9000000000,c,N/A\n3,d,2.50\n4,e,N/A\n");

        Run run = Run.of("check", source, data, "--cuts", 5);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out().replace(folder + "/", "")).isEqualTo("""
                1 file, 4 records, 3 bad.

                column "id": 1 bad cell
                  line 4: "9000000000" does not fit in an int
                  declare (Row.java:3): long id

                column "fare": 3 bad cells
                  line 4: "N/A" is not a number
                  line 5: "2.50" is not a whole number
                  declare (Row.java:5): @Column(nullText = "N/A") Optional<BigDecimal> fare

                With these changes: 4 records, none bad.
                To make them, add --fix.
                Cuts:
                  ok     file:a.csv: 4 records, the same under 5 sampled cuts
                """);
        assertThat(source).hasContent(before);
    }

    @Test
    void countsAllBadCellsOfAWideRowInEachFile() throws IOException {
        List<String> names = IntStream.range(0, 60).mapToObj(i -> "c" + i).toList();
        file("data/a.csv", String.join(",", names) + "\n" + "x,".repeat(59) + "x\n");
        file("data/b.csv", String.join(",", names) + "\n" + "1,".repeat(59) + "1\n" + "y,".repeat(59) + "y\n");

        fixed(
                names.stream().collect(Collectors.joining(", int ", "@DelimitedInput record Row(int ", ") {}")),
                folder.resolve("data"));

        assertThat(report.lines().filter(line -> line.endsWith(": 2 bad cells")))
                .hasSize(60);
        assertThat(report).contains("a.csv, line 2: \"x\"", "b.csv, line 3: \"y\"");
    }

    @Test
    void findsTheFaultsThatOthersHide() throws IOException {
        Path data = file(
                "a.csv",
                "city_nam,seen,price\nOslo,5-Mar-21,\"$1,200.50\"\nRome,17-Apr-19\nBern,1-May-20,$4\nMade by the shop\n");

        assertThat(fixed("@DelimitedInput record Row(String cityName, LocalDate seen, int price, int gone) {}", data))
                .hasSize(3)
                .startsWith("{cityName:Oslo,seen:2021-03-05,price:1200.50,gone:null}");
        assertThat(report).contains("fileTrailerLines = 1", "shortRows = true", "mayBeMissing = true", "class Dollars");
    }

    @Test
    void givesNoAdviceThatSpoilsAGoodCell() throws IOException {
        Path data = file("a.csv", "day,n\n2020-01-02,2.5\n5-Mar-21,3.5\n2020-01-03,\"1,5\"\n");

        assertThat(fixed("@DelimitedInput record Row(LocalDate day, double n) {}", data))
                .containsExactly("{day:2020-01-02,n:2.5}", "{day:5-Mar-21,n:3.5}", "{day:2020-01-03,n:1,5}");
    }

    @Test
    void declaresADecimalMarkThatShowsLate() throws IOException {
        Path data = file("a.csv", "n\tm\n" + "1\t2\n".repeat(300_000) + "1.234\t2\n1,5\t2\n");
        Path source = source("@DelimitedInput record Row(BigDecimal n, int m) {}");

        assertThat(Run.of("check", source, data, "--cuts", 0).out())
                .contains("declare: decimalMark = ','", "With these changes: 300,002 records, none bad.");
    }

    @Test
    void offersBothDecimalMarksAndDeclaresNeither() throws IOException {
        Path source = source("@DelimitedInput(delimiter = ';') record Row(int id, BigDecimal amount) {}");
        String before = Files.readString(source);

        Run run = Run.of("check", source, file("a.csv", "id;amount\n3;1.250\n4;2.375\n"), "--fix", "--cuts", 0);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("with decimalMark = '.', 1.250 is 1.25", "with decimalMark = ',', 1.250 is 1250");
        assertThat(source).hasContent(before);
    }

    @Test
    void keepsLeadingZerosAsText() throws IOException {
        Path data = file("a.csv", "n,code,zip\n0,007,1\n10,,02134\n");

        assertThat(fixed("@DelimitedInput record Row(int n, int code, Optional<Long> zip) {}", data))
                .containsExactly("{n:0,code:007,zip:1}", "{n:10,code:,zip:02134}");
        assertThat(report).contains("line 2: \"007\" would lose its leading zeros", "Optional<String> zip");
    }

    @Test
    void passesOverSourcesThatTheRecordDoesNotNeed() throws IOException {
        file("Notes.java", "public class Notes { int x = ; }");
        file("Copy.java", "public record Row(int a) {}");
        file("Kind.java", "enum Kind { A }");

        assertThat(fixed("@DelimitedInput record Row(Kind kind, int n) {}", file("a.csv", "kind,n\nA,1\n")))
                .containsExactly("{kind:A,n:1}");
    }

    @Test
    void leavesARowThatWasCutOff() throws IOException {
        Run run = Run.of(
                "check",
                source("@DelimitedInput record Row(int a, int b) {}"),
                file("a.csv", "a,b\n1,2\n3"),
                "--fix",
                "--cuts",
                0);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("1 bad record\n  line 3: The row \"3\"", "No change to the declaration was found");
    }

    @Test
    void mendsFixedWidthsInListsAndInRecordTypes() throws IOException {
        assertThat(fixed("""
                        @FixedWidthInput sealed interface Row {
                            @When("A") record A(@Gap(1) @Width(3) int n, @Count(2) List<Day> days) implements Row {}
                            @When("B") record B(@Gap(1) @Width(3) int n) implements Row {}
                            record Day(@Width(3) int n) {}
                        }
                        """, file("a.txt", "A  1N/AN/A\nB12J\nA  2  3  4\n")))
                .containsExactly(
                        "{a:{n:1,days:[{n:null},{n:null}]},b:null}",
                        "{a:null,b:{n:-121}}",
                        "{a:{n:2,days:[{n:3},{n:4}]},b:null}");
        assertThat(report).contains("field \"days.n\" of A: 2 bad cells", "field \"n\" of B: 1 bad cell");
    }

    @Test
    void mendsTheGroupsOfAPattern() throws IOException {
        assertThat(fixed(
                        "@PatternInput(\"(?<size>[^ ]+) (?<at>.+)\") record Row(int size, Instant at) {}",
                        file("a.log", "- 1600000000\n12 1600000001\n")))
                .containsExactly("{size:null,at:2020-09-13T12:26:40Z}", "{size:12,at:2020-09-13T12:26:41Z}");
    }

    @Test
    void findsEveryBadFieldOfABinaryRecord() throws IOException {
        Path data = Files.write(
                folder.resolve("a.bin"),
                HexFormat.of().parseHex("001c" + "f1f2" + "002c" + "01" + "4040" + "c1c1" + "002d" + "07"));

        assertThat(fixed("""
                        @BinaryInput(charset = "IBM037") record Row(Part part, boolean flag) {
                            record Part(@Packed @Width(2) int a, @AsText @Width(2) int b, @Packed @Unsigned @Width(2) int c) {}
                        }
                        """, data))
                .containsExactly("{part:{a:1,b:12,c:2},flag:1}", "{part:{a:null,b:AA,c:-2},flag:7}");
        assertThat(report.lines().filter(line -> line.startsWith("  offset 7: ")))
                .hasSize(4);
    }

    @Test
    void saysWhenMoreMustChangeAndLeavesTheSource() throws IOException {
        Path source = source("@DelimitedInput record Row(int a, int b) { int twice() { return 2 * a; } }");
        String before = Files.readString(source);

        Run run = Run.of("check", source, file("a.csv", "a,b\n,1\n"), "--fix", "--cuts", 0);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("Optional<Integer> a", "The changes are not tried");
        assertThat(source).hasContent(before);
    }

    @Test
    void advisesOnARecordThatIsGivenAsAClass() throws IOException {
        Path source = source("@DelimitedInput public record Row(int a, Optional<LocalDate> b) {}");
        String[] arguments = {
            "-processor",
            SplitwrightProcessor.class.getName(),
            "-d",
            folder.resolve("classes").toString(),
            source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();

        Run run = Run.of(
                "check", "Row", file("a.csv", "a,b\n2.5,5-Mar-21\n"), "-cp", folder.resolve("classes"), "--cuts", 0);

        assertThat(run.out())
                .contains("declare: BigDecimal a", "declare: @DatePattern(\"d-MMM-yy\") Optional<LocalDate> b");
    }

    @Test
    void mendsThePayloadOfAFrame() throws IOException {
        assertThat(fixed("""
            @FramedInput(terminator = "~") record Row(@Content Part part) {
                @DelimitedInput(header = false) record Part(int a, int b) {}
            }
            """, file("a.txt", "1,2~,2.5~"))).containsExactly("{part:{a:1,b:2}}", "{part:{a:null,b:2.5}}");
    }

    @Test
    void checksOnlyTheCutsOfAnyOtherFormat() throws IOException {
        Run run = Run.of(
                "check",
                "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
                file("pipes.txt", "a|||b|||c"),
                "-Dtextinputformat.record.delimiter=||");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("FAULT", "a cut at offset 2");
    }
}
