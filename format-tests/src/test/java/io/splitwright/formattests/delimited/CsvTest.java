package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.support.Counts;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Reads and writes small delimited files. */
abstract class CsvTest {
    @TempDir
    Path folder;

    Configuration conf;
    private int files;

    @BeforeEach
    void configure() {
        conf = LocalJobs.configuration(folder);
    }

    Path file(String text) throws IOException {
        return file(text.getBytes(UTF_8));
    }

    Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("in" + files++ + ".csv"), bytes);
    }

    <V> List<V> read(InputFormat<?, V> format, String text) throws Exception {
        return Tasks.read(format, conf, file(text));
    }

    /** Reads a file whole, having checked that every cut gives the same. */
    <V> List<V> readUnderEveryCut(InputFormat<?, V> format, String text) throws Exception {
        Path file = file(text);
        Configuration tiny = new Configuration(conf);
        tiny.setInt("splitwright.read.buffer.size", 3);
        assertThat(SplitChecker.of(format, tiny).check(file).assertExact().cutsTried())
                .isPositive();
        return Tasks.read(format, conf, file);
    }

    /** What reading counts, having checked that the sum is the same when the file is cut at every byte. */
    long count(InputFormat<?, ?> format, String text, FormatCounter counter) throws Exception {
        return Counts.underCuts(format, conf, file(text), counter);
    }

    void assertRefused(InputFormat<?, ?> format, String text, String... words) {
        assertThatThrownBy(() -> read(format, text))
                .hasMessageContaining(".csv")
                .hasMessageContainingAll(words);
    }

    /** Writes records, and gives the part file. */
    <V> Path write(OutputFormat<Object, V> format, List<V> records) throws Exception {
        Path output = folder.resolve("out" + files++);
        Tasks.write(format, conf, output, records);
        List<String> parts = LocalJobs.filesBelow(output);
        assertThat(parts).hasSize(1);
        return output.resolve(parts.get(0));
    }

    /** Writes records, checks that they read back equal, and gives the text. */
    <V> String roundTrip(OutputFormat<Object, V> output, InputFormat<?, V> input, List<V> records) throws Exception {
        Path file = write(output, records);
        assertThat(Tasks.read(input, conf, file)).isEqualTo(records);
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
