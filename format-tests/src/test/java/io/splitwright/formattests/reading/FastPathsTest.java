package io.splitwright.formattests.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The fast paths take only records that lie wholly in the buffer, so a buffer of one byte leaves all to the careful ones. Both
 * must give the same records, faults and counts, on text that is thick with marks and often malformed.
 */
class FastPathsTest {
    /** More than the first bytes of a file, which are read at once whatever the buffer's size. */
    private static final String LEAD = "x".repeat(1100);

    @DelimitedInput(header = false)
    record Plain(String a, Optional<String> b) {}

    @DelimitedInput(header = false, trim = true, comment = "#", nullText = "N")
    record Trimmed(String a, Optional<String> b) {}

    @DelimitedInput(header = false, charset = "IBM037", escape = '\\', trim = true)
    record Ebcdic(String a, Optional<String> b) {}

    @DelimitedInput(header = false, charset = "IBM1047", quote = DelimitedInput.NONE, escape = '\\')
    record EbcdicEscaped(String a, Optional<String> b) {}

    @DelimitedInput(header = false, quote = DelimitedInput.NONE, escape = '\\', nullText = "\\N")
    record Escaped(String a, Optional<String> b) {}

    @DelimitedInput(header = false, quote = '\'', multiline = false)
    record SingleQuoted(String a, Optional<String> b) {}

    @DelimitedInput(header = false, spreadsheet = true, nullText = "N", nullInQuotes = true)
    record Guarded(String a, Optional<String> b) {}

    @DelimitedInput(header = false, dialect = Dialect.SPARK)
    record Spark(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT, delimiter = ',')
    record Postgres(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.MYSQL, delimiter = ',', quote = '"')
    record Mysql(String a, Optional<String> b) {}

    @DelimitedInput(dialect = Dialect.HIVE, delimiter = ',', escape = '\\')
    record Hive(String a, Optional<String> b) {}

    @DelimitedInput(header = false, trailingDelimiter = true, trim = true)
    record Trailing(@Column(index = 1) String b) {}

    @FramedInput(xmlElement = "a")
    record Element(@Offset long offset, @Content String xml) {}

    static Stream<Class<?>> dialects() {
        return Stream.of(FastPathsTest.class.getDeclaredClasses())
                .filter(type -> type.isRecord() && type != Element.class)
                .sorted(Comparator.comparing(Class::getName));
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void rowsReadAlike(Class<?> type) throws IOException {
        Charset charset = type == Ebcdic.class
                ? Charset.forName("IBM037")
                : type == EbcdicEscaped.class ? Charset.forName("IBM1047") : UTF_8;
        List<String> marks = List.of(
                "a",
                "bc",
                "é",
                " ",
                "\t",
                "N",
                "\\N",
                "\\",
                "\\\\",
                "\\,",
                "\"",
                "\"\"",
                "'",
                "'=",
                "#",
                ".",
                ",",
                "\r",
                "\n",
                "\0",
                "x".repeat(60));
        Random random = new Random(15);
        Supplier<String> cell = () -> pick(List.of("%s", "%s", "\"%s\"", " \"%s\" ", "'%s'"), 1, random)
                .formatted(pick(marks, random.nextInt(3), random));
        List<String> outcomes = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            String rows = Stream.generate(() ->
                            cell.get() + "," + cell.get() + pick(List.of("\n", "\n", "\r\n", "\r", ",\n"), 1, random))
                    .limit(6)
                    .collect(Collectors.joining());
            String text = LEAD + ",y\n" + rows + cell.get() + "," + cell.get();
            outcomes.addAll(readBothWays(type, text.getBytes(charset)));
        }
        assertThat(outcomes)
                .filteredOn(each -> each.startsWith(type.getSimpleName() + "["))
                .hasSizeGreaterThan(700);
        assertThat(outcomes).filteredOn(each -> each.startsWith("bad")).hasSizeGreaterThan(100);
    }

    @Test
    void xmlElementsReadAlike() throws IOException {
        List<String> parts = List.of(
                "<a>",
                "<a>",
                "</a>",
                "</a>",
                "<a/>",
                "<a x='>'>",
                "<a\ty=\"/\"/>",
                "<ab>t</ab>",
                "<b/>",
                "t",
                "é>",
                "</a >",
                "<!--</a>-->",
                "<![CDATA[<a>]]>",
                "<?p <a>?>",
                "<b x='<'>");
        Random random = new Random(15);
        List<String> outcomes = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            String xml = "<r>" + LEAD + "<a>" + pick(parts, random.nextInt(5), random) + "</a><a>"
                    + pick(parts, random.nextInt(3), random) + "</a></r>";
            outcomes.addAll(readBothWays(Element.class, xml.getBytes(UTF_8)));
        }
        assertThat(outcomes).filteredOn(each -> each.startsWith("Element[")).hasSizeGreaterThan(1000);
        assertThat(outcomes).filteredOn(each -> each.startsWith("failed")).hasSizeGreaterThan(100);
    }

    @Test
    void aTextThatComesAgainIsNeverTakenForAnother(@TempDir Path folder) throws IOException {
        Random random = new Random(15);
        // Many share their first eight bytes, or their last ones, or all but their length.
        List<String> usual = IntStream.range(0, 60)
                .boxed()
                .flatMap(i -> Stream.of("aaaaaaaa" + i, "%8saaaa".formatted(i), "é" + i / 20 + "\0".repeat(i % 20)))
                .toList();
        List<Plain> rows = IntStream.range(0, 30_000)
                .mapToObj(i -> new Plain(
                        i < 20_000 ? pick(usual, 1, random) : "n" + i,
                        Optional.of("b" + pick(usual.subList(0, 9), 1, random))))
                .toList();
        Path file = Files.write(
                folder.resolve("in.csv"),
                Stream.concat(
                                Stream.of("x".repeat(20) + ",y"),
                                rows.stream().map(row -> row.a + "," + row.b.orElseThrow()))
                        .toList());

        try (Stream<Plain> read = FastPathsTest_PlainFiles.read(file)) {
            assertThat(read.skip(1).toList()).isEqualTo(rows);
        }
    }

    private static List<String> readBothWays(Class<?> type, byte[] bytes) throws IOException {
        List<String> careful = read(type, bytes, "1");
        assertThat(read(type, bytes, "4096"))
                .as(HexFormat.of().formatHex(bytes))
                .isEqualTo(careful);
        return careful;
    }

    private static List<String> read(Class<?> type, byte[] bytes, String buffer) throws IOException {
        List<String> outcome = new ArrayList<>();
        Map<Enum<?>, Long> counts = new HashMap<>();
        try (Stream<?> records = RecordFormat.of(type)
                .orElseThrow()
                .read(
                        new ByteArrayInputStream(bytes),
                        FileOption.setting("splitwright.read.buffer.size", buffer),
                        FileOption.setting("splitwright.rejected.max.share", "1"),
                        FileOption.counting(counts),
                        FileOption.onBadRecord(bad -> outcome.add("bad at " + bad.offset() + ": " + bad.reason())))) {
            records.forEach(record -> outcome.add(record.toString()));
        } catch (UncheckedIOException e) {
            outcome.add("failed: " + e.getMessage());
        }
        outcome.add(counts.entrySet().stream()
                .map(Object::toString)
                .sorted()
                .toList()
                .toString());
        return outcome;
    }

    private static String pick(List<String> options, int count, Random random) {
        return random.ints(count, 0, options.size()).mapToObj(options::get).collect(Collectors.joining());
    }
}
