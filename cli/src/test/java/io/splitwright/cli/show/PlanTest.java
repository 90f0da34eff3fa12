package io.splitwright.cli.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import java.io.IOException;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest extends Folder {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void showsSizesHostsAndWhatIsNotCut(boolean ours) throws IOException {
        file("in/a.txt", "0123456789");
        file("in/b.gz", "0123456789");
        Object format = ours ? source("@DelimitedInput record Row(int a) {}") : TextInputFormat.class.getName();

        Run run = Run.of("plan", "-D", "mapreduce.input.fileinputformat.split.maxsize=6", format, folder.resolve("in"));

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .containsPattern(" 6  localhost +file:\\S+/a.txt:0\\+6\\R")
                .containsPattern(" 4  localhost +file:\\S+/a.txt:6\\+4\\R")
                .contains("3 splits of 2 files, 20 bytes in all")
                .containsPattern("not cut: \\S+/b.gz, because");
    }
}
