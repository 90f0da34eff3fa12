package io.splitwright.formattests.positional;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.PatternInput;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternsTest {
    @TempDir
    Path folder;

    private Trial<Logs.Hit> hits() {
        return new Trial<>(folder, new Logs_HitInputFormat(), new Logs_HitOutputFormat<>());
    }

    private static Logs.Hit hit(@Nullable String user, String text) {
        return new Logs.Hit(user, text, Optional.empty(), Optional.empty());
    }

    @Test
    void groupsAreComponents() throws Exception {
        List<Logs.Hit> records = List.of(
                new Logs.Hit("ann", "a b", Optional.of(new BigDecimal("1.5")), Optional.of(LocalDate.of(2024, 3, 15))),
                hit(null, ""));
        hits().assertBothWays("\nann \"a b\" 1.5 @2024-03-15\n- \"\" - @-\n", records);
        byte[] text = "title\nann \"a b\" 1,5 @15/03/2024\r\n# note\n\n\0\0\0\0- \"\" -".getBytes(UTF_8);
        hits().assertReads(text, records);
        hits().assertCuts(text, 100);
    }

    @PatternInput("(?<level>[A-Z]+) (?<text>.*)")
    record Said(String level, String text) {}

    @Test
    void aDotMatchesTheSeparatorsOfUnicode() throws Exception {
        try (Stream<Said> lines =
                PatternsTest_SaidFiles.read(new ByteArrayInputStream("INFO a\u2028b\n".getBytes(UTF_8)))) {
            assertThat(lines).containsExactly(new Said("INFO", "a\u2028b"));
        }
    }

    @Test
    void badLinesNameTheirPlaceAndEveryBadGroup() {
        hits().assertBad("\nann \"open\n", "line 2", "does not match", "cut off");
        hits().assertBad("\nann \"\" x @y\n", "group \"size\"", "group \"day\"");
    }

    @Test
    void matchingIsBounded() {
        Trial<Logs.Slow> slow = new Trial<>(folder, new Logs_SlowInputFormat(), new Logs_SlowOutputFormat<>());
        slow.assertBad("x,".repeat(100), "too many steps");
        slow.assertBad("ab".repeat(500_000), "possessive");
        slow.assertRefused(new Logs.Slow("a"), "no template");
    }

    @Test
    void whatWouldNotReadBackIsRefused() {
        hits().assertRefused(hit("two words", ""), "does not match");
        hits().assertRefused(hit("-", ""), "\"user\"", "absent");
        hits().assertRefused(hit("#1", ""), "comment");
        hits().assertRefused(hit("ann", "a\nb"), "line break");
    }

    @Test
    void aPatternBindsThePayloadOfAFrame() throws Exception {
        Trial<Logs.Entry> entries = new Trial<>(folder, new Logs_EntryInputFormat(), new Logs_EntryOutputFormat<>());
        String text = "[1] failed\n  at here\n[2] done\n";
        entries.assertBothWays(
                text,
                List.of(
                        new Logs.Entry(new Logs.Event(1, "failed\n  at here")),
                        new Logs.Entry(new Logs.Event(2, "done"))));
        entries.assertCuts(text.getBytes(UTF_8), 100);
    }

    @Test
    void randomRecordsReadBackUnderCuts() throws Exception {
        Random random = new Random(6);
        Supplier<String> text = () -> random.ints(random.nextInt(4), 0, 10)
                .mapToObj(i -> "abc\u00e9-# \"\n@".substring(i, i + 1))
                .collect(Collectors.joining());
        List<Logs.Hit> offered = Stream.generate(() -> new Logs.Hit(
                        text.get(),
                        text.get(),
                        Optional.of(BigDecimal.valueOf(random.nextInt(), random.nextInt(5))),
                        Optional.of(LocalDate.ofEpochDay(random.nextInt(30_000)))))
                .limit(500)
                .toList();
        List<Logs.Hit> taken = new ArrayList<>();
        byte[] bytes = hits().writeWhatFits(offered, taken);
        assertThat(hits().read(bytes)).hasSizeBetween(50, 450).isEqualTo(taken);
        assertThat(hits().assertCuts(bytes, 20)).isPositive();
    }
}
