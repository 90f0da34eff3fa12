package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.When;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.testkit.SplitChecker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.junit.jupiter.api.Test;

/** Random text, thick with every dialect's marks, reads back equal wherever its file is cut. */
class RandomDialectsTest extends CsvTest {
    private static final String MARKS = "||,,\"\"\\\\\n\r\t  #.N0nx，！\uFEFF\0\1\2";

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    record Postgres(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.MYSQL)
    record Mysql(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.MYSQL, delimiterText = "||", quote = '"', lineEnd = "\r\n")
    record Enclosed(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.HIVE, escape = '\\')
    record Hive(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.SPARK)
    record Spark(String a, Optional<String> b) {}

    @DelimitedInput(delimiterText = "|,|", comment = "#", trailingDelimiter = true, unitRows = 1)
    record Overlapping(String a, Optional<String> b) {}

    @DelimitedInput(delimiter = '，', headerPrefix = "#")
    record Wide(String a, Optional<String> b) {}

    @DelimitedInput(delimiterText = "||", quote = DelimitedInput.NONE, escape = '\\', header = false, nullText = "-")
    record Unquoted(String a, Optional<String> b) {}

    @DelimitedInput(splitOnBlanks = true, nullText = "-")
    record Blanks(String a, Optional<String> b) {}

    @DelimitedInput(multiline = false, escape = '\\')
    record Lined(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    sealed interface Dumped {
        @When("1")
        record One(@Column(index = 1) String a) implements Dumped {}

        @When("2")
        record Two(
                @Column(index = 1) String a,
                @Column(index = 3) Optional<String> b) implements Dumped {}
    }

    @DelimitedInput(splitOnBlanks = true, multiline = false)
    sealed interface Spaced {
        @When("V")
        record One(@Column(index = 1) String a) implements Spaced {}

        @When("F")
        record Two(
                @Column(index = 1) String a,
                @Column(index = 3) String b) implements Spaced {}
    }

    @DelimitedInput(delimiterText = "<SEP>", trailingDelimiter = true)
    @Tag(column = 1)
    sealed interface Tagged {
        @When("A")
        record One(String a, @Column(index = 2) int b) implements Tagged {}

        @When("B")
        record Two(String a, @Column(index = 2) Optional<String> b) implements Tagged {}
    }

    @DelimitedInput(dialect = Dialect.HIVE, escape = '\\')
    record Listed(List<String> items, Optional<String> b) {}

    @Test
    void recordsReadBack() throws Exception {
        check(
                new RandomDialectsTest_PostgresOutputFormat<>(),
                new RandomDialectsTest_PostgresInputFormat(),
                "\0",
                Postgres::new);
        check(new RandomDialectsTest_MysqlOutputFormat<>(), new RandomDialectsTest_MysqlInputFormat(), "", Mysql::new);
        check(
                new RandomDialectsTest_EnclosedOutputFormat<>(),
                new RandomDialectsTest_EnclosedInputFormat(),
                "",
                Enclosed::new);
        check(new RandomDialectsTest_HiveOutputFormat<>(), new RandomDialectsTest_HiveInputFormat(), "", Hive::new);
        check(new RandomDialectsTest_SparkOutputFormat<>(), new RandomDialectsTest_SparkInputFormat(), "", Spark::new);
        check(
                new RandomDialectsTest_OverlappingOutputFormat<>(),
                new RandomDialectsTest_OverlappingInputFormat(),
                "",
                Overlapping::new);
        check(new RandomDialectsTest_WideOutputFormat<>(), new RandomDialectsTest_WideInputFormat(), "", Wide::new);
        check(
                new RandomDialectsTest_UnquotedOutputFormat<>(),
                new RandomDialectsTest_UnquotedInputFormat(),
                "\uFEFF",
                (a, b) -> new Unquoted(a, b.map(text -> text + "x")));
        check(
                new RandomDialectsTest_BlanksOutputFormat<>(),
                new RandomDialectsTest_BlanksInputFormat(),
                "",
                Blanks::new);
        check(
                new RandomDialectsTest_LinedOutputFormat<>(),
                new RandomDialectsTest_LinedInputFormat(),
                "\r\n",
                Lined::new);
        check(
                new RandomDialectsTest_ListedOutputFormat<>(),
                new RandomDialectsTest_ListedInputFormat(),
                "",
                (a, b) -> new Listed(a.isEmpty() ? List.of() : List.of(a, b.orElse("")), b));
    }

    @Test
    void sealedTypesReadBack() throws Exception {
        check(
                new RandomDialectsTest_DumpedOutputFormat<>(),
                new RandomDialectsTest_DumpedInputFormat(),
                "\0",
                (a, b) -> a.length() % 2 == 0 ? new Dumped.One(a) : new Dumped.Two(a, b));
        check(
                new RandomDialectsTest_SpacedOutputFormat<>(),
                new RandomDialectsTest_SpacedInputFormat(),
                "\r\n",
                (a, b) -> b.isEmpty() ? new Spaced.One(a) : new Spaced.Two(a, b.get()));
        check(
                new RandomDialectsTest_TaggedOutputFormat<>(),
                new RandomDialectsTest_TaggedInputFormat(),
                "",
                (a, b) -> b.isEmpty() ? new Tagged.One(a + "<SE", 1) : new Tagged.Two(a + "<SEP>", b));
    }

    private <V> void check(
            OutputFormat<Object, V> output,
            InputFormat<?, V> input,
            String refused,
            BiFunction<String, Optional<String>, V> record)
            throws Exception {
        Random random = new Random(11);
        List<V> records = Stream.generate(() -> record.apply(
                        text(random, refused),
                        random.nextInt(5) == 0 ? Optional.empty() : Optional.of(text(random, refused))))
                .limit(2500)
                .toList();
        Path file = write(output, records);
        assertThat(Tasks.read(input, conf, file)).isEqualTo(records);
        SplitChecker.of(input, conf).seed(11).maxCuts(25).check(file).assertExact();
    }

    private static String text(Random random, String refused) {
        return random.ints(random.nextInt(7), 0, MARKS.length())
                .map(MARKS::charAt)
                .filter(c -> refused.indexOf(c) < 0)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
