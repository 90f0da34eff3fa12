package io.splitwright.formattests.framed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.framed.Declared.Abab;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.framed.Declared.Custom;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.framed.Declared.Marked;
import io.splitwright.formattests.framed.Declared.Prefixed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded properties, over alphabets that are rich in what each framing is sensitive to. */
class RandomCutsTest {
    private final Random random = new Random(4);
    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void anyTextReadsAsStringSplittingDoes() throws Exception {
        for (int round = 0; round < 25; round++) {
            String lines = text(400, "\r", "\n", "\r\n", "é", "abcdefghi");
            assertReads(
                    new Declared_LineInputFormat(),
                    bench.file(lines),
                    lines.lines().map(Line::new).toList());
            String bars = text(400, "|", "|", "|", "||||||||||||||||||||||||||||||||", "x");
            assertReads(new Declared_BarsInputFormat(), bench.file(bars), split(bars, "||", Bars::new));
            String abab = text(400, "ab", "ab", "ab", "abababababababababababababab", "a", "b");
            assertReads(new Declared_AbabInputFormat(), bench.file(abab), split(abab, "abab", Abab::new));
        }
    }

    @Test
    void linesReadBack() throws Exception {
        assertRoundTrips(
                new Declared_LineOutputFormat<>(),
                new Declared_LineInputFormat(),
                Line::new,
                text -> true,
                "\ufeff",
                "\ufffd",
                "?",
                "😀",
                "\0",
                " ",
                "\u0085");
    }

    @Test
    void terminatedPayloadsReadBack() throws Exception {
        assertRoundTrips(
                new Declared_AbabOutputFormat<>(),
                new Declared_AbabInputFormat(),
                Abab::new,
                text -> (text + "abab").indexOf("abab") == text.length(),
                "a",
                "b",
                "\n",
                "é");
    }

    @Test
    void markedPayloadsReadBack() throws Exception {
        assertRoundTrips(
                new Declared_MarkedOutputFormat<>(),
                new Declared_MarkedInputFormat(),
                text -> new Marked(">" + text),
                text -> !text.contains("\n>") && !text.contains("\r>") && !text.endsWith("\r"),
                ">",
                "\n",
                "\r",
                "x");
    }

    @Test
    void prefixedPayloadsReadBack() throws Exception {
        assertRoundTrips(
                new Declared_PrefixedOutputFormat<>(),
                new Declared_PrefixedInputFormat(),
                Prefixed::new,
                text -> true,
                "\0",
                "\1",
                "\n",
                "x".repeat(200));
    }

    @Test
    void customFramesReadBack() throws Exception {
        assertRoundTrips(
                new Declared_CustomOutputFormat<>(),
                new Declared_CustomInputFormat(),
                text -> new Custom(text + "."),
                text -> true,
                "<01x;",
                "<00;",
                "<",
                ";",
                "x");
    }

    private <V> void assertRoundTrips(
            OutputFormat<Object, V> output,
            InputFormat<?, V> input,
            Function<String, V> record,
            Predicate<String> writable,
            String... alphabet)
            throws Exception {
        for (int round = 0; round < 8; round++) {
            List<V> records = Stream.generate(() -> text(8, alphabet))
                    .filter(writable)
                    .limit(1 + random.nextInt(80))
                    .map(record)
                    .toList();
            assertReads(input, bench.write(output, records), records);
        }
    }

    private <V> void assertReads(InputFormat<?, V> format, Path file, List<V> expected) throws Exception {
        for (int size : new int[] {1 + random.nextInt(4), 5 + random.nextInt(60)}) {
            bench.conf.setInt(Bench.BUFFER, size);
            long[] cuts = random.longs(random.nextInt(12), 0, Files.size(file) + 1)
                    .sorted()
                    .toArray();
            assertThat(bench.readCut(format, file, cuts)).isEqualTo(expected);
        }
    }

    private String text(int mostParts, String... alphabet) {
        return random.ints(random.nextInt(mostParts + 1), 0, alphabet.length)
                .mapToObj(index -> alphabet[index])
                .collect(joining());
    }

    private static <V> List<V> split(String text, String terminator, Function<String, V> record) {
        List<String> parts = new ArrayList<>(List.of(text.split(Pattern.quote(terminator), -1)));
        if (parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.stream().map(record).toList();
    }
}
