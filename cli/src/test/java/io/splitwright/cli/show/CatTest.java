package io.splitwright.cli.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import io.splitwright.cli.Splitwright;
import io.splitwright.cli.shell.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class CatTest extends Folder {
    private static final String ROW = "@DelimitedInput record Row(String name, Optional<BigDecimal> fare) {}";

    @Test
    void printsJsonLinesOfFilesFoldersAndGlobsEachOnce() throws IOException {
        Path first = file("z.csv", "name,fare\nZoë,1.50\n");
        file("in/a.csv", "fare,name\n,\"a\nb\"\n");
        file("more/b.csv", "name,fare\nb,2\n");
        file("more/c.csv", "name,fare\nc,3\n");

        Run run = Run.of(
                "cat",
                source(ROW),
                first,
                folder.resolve("in"),
                folder + "/more/b*",
                "file:" + folder + "/more",
                first);

        assertThat(run).isEqualTo(new Run(0, """
                {"name":"Zoë","fare":1.50}
                {"name":"a\\nb","fare":null}
                {"name":"b","fare":2}
                {"name":"c","fare":3}
                """, ""));
    }

    @Test
    void headReadsNoFurtherThanItPrints() throws IOException {
        Run run = Run.of("head", "-n", 1, "--to", "csv", source(ROW), file("a.csv", "name,fare\na,1\nb,x\n"));

        assertThat(run).isEqualTo(new Run(0, "name,fare\na,1\n", ""));
    }

    @Test
    void aScreenGetsATableThatAFileCannotSteer() throws IOException {
        Path data = file("a.csv", "name,fare\n東京,1.50\n\"a\u001b[2J\n\",\n,120\n");

        assertThat(Run.onScreen(80, "head", source(ROW), data).out()).isEqualTo("""
                #  name          fare
                -  ------------  ----
                1  東京          1.50
                2  a\\u001b[2J\\n
                3  ""             120
                """);
    }

    @Test
    void columnsThatDoNotFitGoOnBelow() throws IOException {
        Path data = file("a.csv", "name,fare\n" + "x".repeat(30) + ",1\n");

        assertThat(Run.onScreen(12, "cat", source(ROW), data).out()).isEqualTo("""
                #  name
                -  ---------
                1  xxxxxxxx…

                #  fare
                -  ----
                1     1
                """);
    }

    @Test
    void eachRecordTypeHasColumnsOfItsOwn() throws IOException {
        Path source = source("""
                @DelimitedInput(header = false) sealed interface Row {
                    @When("H") record Head(String tag, LocalDate day) implements Row {}
                    @When("D") record Item(String tag, double size) implements Row {}
                }
                """);
        Path data = file("a.csv", "H,2024-01-31\nD,12345678.5\n");

        assertThat(Run.of("cat", source, data, "--to", "csv").out())
                .isEqualTo("head.tag,head.day,item.tag,item.size\nH,2024-01-31,,\n,,D,12345678.5\n");
        assertThat(Run.onScreen(80, "head", "-n", 1, source, data).out()).isEqualTo("""
                #  head.tag  head.day
                -  --------  ----------
                1  H         2024-01-31
                """);
    }

    @Test
    void aBadRecordEndsTheOutputUnlessItIsSkipped() throws IOException {
        Path data = file("a.csv", "name,fare\na,1\nb,x\nc,3\n");

        Run failed = Run.of("cat", source(ROW), data);
        Run skipped = Run.of("cat", source(ROW), data, "--skip-bad");

        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.out().lines()).hasSize(1);
        assertThat(failed.err().lines()).singleElement().asString().contains("a.csv", "line 3", "--skip-bad");
        assertThat(skipped.exit()).isEqualTo(1);
        assertThat(skipped.out().lines()).hasSize(2);
        assertThat(skipped.err().lines()).singleElement().asString().contains("Skipped", "offset 14");
    }

    @Test
    void readsStandardInput() throws IOException {
        InputStream own = System.in;
        System.setIn(new ByteArrayInputStream("name,fare\na,1\n".getBytes(StandardCharsets.UTF_8)));
        try {
            assertThat(Run.of("cat", source(ROW), "-").out()).isEqualTo("{\"name\":\"a\",\"fare\":1}\n");
        } finally {
            System.setIn(own);
        }
    }

    @Test
    void aReaderThatLeavesIsNoFailureButAFullDiskIs() throws IOException {
        String[] arguments = {
            "cat", source(ROW).toString(), file("a.csv", "name,fare\na,1\n").toString()
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        assertThat(Splitwright.run(new Terminal(failing("Broken pipe"), err, 0, false), arguments))
                .isZero();
        assertThat(err.size()).isZero();
        assertThat(Splitwright.run(new Terminal(failing("No space left"), err, 0, false), arguments))
                .isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("No space left");
    }

    private static OutputStream failing(String reason) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }
        };
    }

    @Test
    void takesASourceWithItsNeighboursOrItsClasses() throws IOException {
        file("src/a/Size.java", "package a; enum Size { BIG }");
        Path source = file("src/a/Two.java", """
                package a;
                import io.splitwright.annotations.DelimitedInput;
                public class Two {
                    @DelimitedInput public record One(Size size) {}
                    @DelimitedInput public record Other(int n) {}
                }
                """);
        Path data = file("a.csv", "size\nBIG\n");
        Path classes = file("classes/empty", "").getParent();
        int compiled = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-processor",
                        "io.splitwright.processor.SplitwrightProcessor",
                        "-d",
                        "" + classes,
                        "" + source,
                        folder + "/src/a/Size.java");

        assertThat(compiled).isZero();
        assertThat(Run.of("cat", source, data).err()).contains("--record", "a.Two.One", "a.Two.Other");
        assertThat(Run.of("cat", source, data, "--record", "One").out()).isEqualTo("{\"size\":\"BIG\"}\n");
        assertThat(Run.of("cat", "-cp", classes, "a.Two.One", data).out()).isEqualTo("{\"size\":\"BIG\"}\n");
    }

    @Test
    void showsWholeFiles() throws IOException {
        file("in/a.txt", "hi");
        Path source = source(
                "@WholeFileInput record Row(@FilePath String path, @Content io.splitwright.runtime.FileContent data) {}");

        assertThat(Run.of("cat", source, folder.resolve("in")).out())
                .isEqualTo("{\"path\":\"a.txt\",\"data\":\"aGk=\"}\n");
    }
}
