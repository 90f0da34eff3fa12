package io.splitwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SplitwrightTest extends Folder {
    @Test
    void helpNamesTheCommandsAndTheExitCodes() {
        assertThat(Run.of("--help").out())
                .contains("infer", "head", "cat", "check", "plan", "convert", "new", "exit code");
        assertThat(Run.of().exit()).isEqualTo(2);
        assertThat(Run.of().err()).contains("Commands:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"head", "cat", "check", "plan", "convert"})
    void eachCommandHasHelpOfItsOwn(String command) {
        Run run = Run.of(command, "--help");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).startsWith("Usage: splitwright " + command).contains("RECORD", "exit code");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show a b                                 | no command show
            head                                     | Missing required parameters
            head ./Row.java                          | Missing required parameter
            head -n x ./Row.java ./a.csv             | is not a long
            head -n -1 ./Row.java ./a.csv            | -n needs a whole number
            head ./Row.java ./a.csv -n               | Missing required parameter for option '-n'
            head --fast ./Row.java ./a.csv           | Unknown option: '--fast'
            head ./a.csv ./Row.java                  | The record comes first
            head ./Absent.java ./a.csv               | no file
            head no.Such ./a.csv                     | no class no.Such
            head java.lang.String ./a.csv            | a layout annotation
            head -cp ./absent.jar a.B ./a.csv        | does not exist
            plan -D size ./Row.java ./a.csv          | KEY=VALUE
            plan -conf absent.xml org.apache.hadoop.mapreduce.lib.input.TextInputFormat ./a.csv | not a file
            plan org.apache.hadoop.mapreduce.lib.input.TextInputFormat ./absent | absent
            cat ./Row.java ./absent.csv              | no file or folder
            cat ./Row.java ./*.tsv                   | matches nothing
            cat ./Row.java nowhere:/a.csv            | No FileSystem for scheme
            convert ./Row.java ./a.csv               | both IN and OUT
            convert ./Row.java ./a.csv ./out         | with --to
            convert ./Row.java ./a.csv ./b.csv.lzma  | To compress text
            convert ./Row.java ./a.csv ./b.zip --to csv | would not be csv
            convert ./Row.java ./a.csv ./b.parquet --compression rar | must be snappy
            convert ./Row.java ./a.csv ./a.csv/b.csv | Cannot write
            convert ./Row.java ./a.csv /dev/null --to csv --overwrite | a folder or a device
            convert ./Row.java ./a.csv ./b --to xml  | expected one of
            convert ./Row.java ./a.csv ./b.csv --to parquet | would not be parquet
            """)
    void aMistakeGetsOneLineAndExitCodeTwo(String arguments, String message) throws IOException {
        source("@DelimitedInput record Row(int a) {}");
        file("a.csv", "a\n1\n");

        Run run = Run.of(Stream.of(arguments.split(" "))
                .map(each -> each.replace("./", folder + "/"))
                .toArray());

        assertThat(run.err().lines()).singleElement().asString().contains(message);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
