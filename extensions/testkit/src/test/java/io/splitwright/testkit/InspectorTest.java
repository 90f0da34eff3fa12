package io.splitwright.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectorTest {
    private static final String LINES = TextInputFormat.class.getName();

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void planShowsSizesHostsAndWhatIsNotCut() throws Exception {
        file("a.txt", "0123456789");
        file("b.gz", "0123456789");

        int exit = run("plan", "-D", "mapreduce.input.fileinputformat.split.maxsize=6", LINES, folder.toString());

        assertThat(exit).isZero();
        assertThat(out.toString(UTF_8))
                .containsPattern(" 6  localhost +file:\\S+/a.txt:0\\+6\\R")
                .containsPattern(" 4  localhost +file:\\S+/a.txt:6\\+4\\R")
                .contains("3 splits of 2 files, 20 bytes in all")
                .containsPattern("not cut: \\S+/b.gz, because");
    }

    @Test
    void headShowsTheFirstRecordsWithControlCharactersEscaped() throws Exception {
        assertThat(run("head", LINES, file("a.txt", "a\u001b[2J\nb\nc\n"), "-n", "2"))
                .isZero();
        assertThat(out.toString(UTF_8).lines()).containsExactly("0\t\"a\\u001b[2J\"", "6\t\"b\"");
    }

    @Test
    void headReportsAFileThatCannotBeRead() throws Exception {
        assertThat(run("head", LINES, file("a.gz", "plain"))).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("Cannot read", "a.gz:0+5");
    }

    @Test
    void checkGoesThroughEveryFileAndFailsForOneFault() throws Exception {
        file("bad.txt", "a|||b|||c");
        file("good.txt", "a||b");

        int exit = run("-Dtextinputformat.record.delimiter=||", "check", LINES, folder.toString());

        assertThat(exit).isEqualTo(1);
        assertThat(out.toString(UTF_8))
                .containsPattern("FAULT  \\S+/bad.txt: a cut at offset 2 ")
                .containsPattern("ok     \\S+/good.txt: 2 records, the same under every cut");
    }

    @Test
    void checkSamplesAsToldAndSucceeds() throws Exception {
        assertThat(run("check", "--cuts", "3", "--seed", "7", LINES, file("a.txt", "a\nb\nc\nd\n")))
                .isZero();
        assertThat(out.toString(UTF_8)).contains("3 sampled cuts");
    }

    @Test
    void aMissingInputGetsOneLine() throws Exception {
        assertThat(run("plan", LINES, folder.resolve("absent").toString())).isEqualTo(1);
        assertThat(err.toString(UTF_8).lines()).singleElement().asString().contains("absent");
    }

    @Test
    void helpNamesTheCommands() throws Exception {
        assertThat(run("plan", "--help")).isZero();
        assertThat(out.toString(UTF_8)).contains("plan", "head", "check", "Exit code");
    }

    @ParameterizedTest
    @CsvSource({
        "show a b, no command show",
        "head a, needs a format and at least one path",
        "head -n x a b, whole number",
        "head a b -n, -n needs a value",
        "plan --cuts 3 a b, option of check",
        "plan --fast a b, no option --fast",
        "plan -D size a b, NAME=VALUE",
        "plan -conf absent.xml a b, not a file",
        "plan no.Such b, no class no.Such",
        "plan java.lang.String b, neither a record nor"
    })
    void wrongUsageGetsOneLineAndExitCodeTwo(String arguments, String message) throws Exception {
        assertThat(run(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString(UTF_8).lines()).singleElement().asString().contains(message);
    }

    private int run(String... args) throws InterruptedException {
        return new Inspector(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8)).run(args);
    }

    private String file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content).toString();
    }
}
