package io.splitwright.formattests.positional;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.positional.Bytes.Cobol;
import io.splitwright.formattests.positional.Bytes.Everything;
import io.splitwright.formattests.positional.Bytes.Grid;
import io.splitwright.formattests.positional.Bytes.Message;
import io.splitwright.formattests.positional.Bytes.Numbers;
import io.splitwright.formattests.positional.Bytes.Picture;
import io.splitwright.formattests.positional.Bytes.Primitives;
import io.splitwright.formattests.positional.Bytes.Tag;
import io.splitwright.formattests.positional.Text.Day;
import io.splitwright.formattests.positional.Text.Mainframe;
import io.splitwright.formattests.positional.Text.Mixed;
import io.splitwright.formattests.positional.Text.Padded;
import io.splitwright.formattests.positional.Text.Person;
import io.splitwright.formattests.positional.Text.Size;
import io.splitwright.formattests.positional.Text.Unlined;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a writer accepts reads back equal, under any cut and with any buffer. Many of the values are hostile. */
class RandomRecordsTest {
    private static final List<String> AWKWARD = List.of(
            " ", " ", "\n", "\r", "\t", "\0", "\u001a", "\u0085", "\u00a0", "\uFEFF", "\uFFFD", "\ud800", "*", "_", "0",
            "NA", "ä", "写", "😀");

    private final Random random = new Random(20_240_315);

    @TempDir
    Path folder;

    private <V> void check(Trial<V> trial, boolean isCut, Supplier<V> records) throws Exception {
        int accepted = 0;
        for (int bufferSize : new int[] {1, 7, 64, 4096}) {
            List<V> taken = new ArrayList<>();
            byte[] file = trial.writeWhatFits(
                    Stream.generate(records).limit(bufferSize > 64 ? 400 : 50).toList(), taken);
            trial.bufferSize(bufferSize).assertReads(file, taken);
            assertThat(trial.assertCuts(file, 12) > 0).isEqualTo(isCut);
            accepted += taken.size();
        }
        assertThat(accepted).as("the writer does not pass by refusing").isGreaterThan(100);
    }

    private String text(int longest) {
        return IntStream.range(0, random.nextInt(longest + 1))
                .mapToObj(i -> random.nextInt(6) == 0
                        ? AWKWARD.get(random.nextInt(AWKWARD.size()))
                        : Character.toString('a' + random.nextInt(26)))
                .collect(Collectors.joining());
    }

    /** Small values are as likely as large ones. */
    private long bits(int most) {
        return random.nextLong() >> (Long.SIZE - 1 - random.nextInt(most));
    }

    private <T> Optional<T> maybe(T value) {
        return random.nextInt(4) == 0 ? Optional.empty() : Optional.of(value);
    }

    private Day day() {
        return new Day(maybe(random.nextInt(30) == 0 ? -9999 : (int) bits(15)), (text(1) + " ").charAt(0));
    }

    private UUID uuid() {
        return new UUID(random.nextLong(), random.nextLong());
    }

    private LocalDate date() {
        return LocalDate.ofEpochDay(bits(17));
    }

    @Test
    void lines() throws Exception {
        check(
                new Trial<>(folder, new Text_MixedInputFormat(), new Text_MixedOutputFormat<>()),
                true,
                () -> new Mixed(
                        text(5),
                        maybe(text(4)),
                        bits(64),
                        random.nextBoolean() ? bits(30) / 1000.0 : Double.longBitsToDouble(random.nextLong()),
                        random.nextBoolean(),
                        random.nextBoolean() ? Size.SMALL : Size.LARGE,
                        maybe(date()).orElse(null),
                        uuid(),
                        maybe(BigDecimal.valueOf(bits(32), 3)),
                        URI.create("a:" + random.nextInt(999)),
                        List.of(day(), day()),
                        text(3)));
        check(
                new Trial<>(folder, new Text_PersonInputFormat(), new Text_PersonOutputFormat<>()),
                true,
                () -> new Person(text(6), text(2)));
        check(
                new Trial<>(folder, new Text_PaddedInputFormat(), new Text_PaddedOutputFormat<>()),
                true,
                () -> new Padded(
                        (int) bits(16), text(4), text(4), (text(3) + "   ").substring(0, 3), (int) bits(12), text(3)));
    }

    @Test
    void recordsWithoutLineEnds() throws Exception {
        check(
                new Trial<>(folder, new Text_MainframeInputFormat(), new Text_MainframeOutputFormat<>()),
                true,
                () -> new Mainframe(text(4), (int) bits(12)));
        check(
                new Trial<>(folder, new Text_UnlinedInputFormat(), new Text_UnlinedOutputFormat<>()),
                false,
                () -> new Unlined(text(2), (int) bits(6)));
    }

    @Test
    void binaryRecordsOfOneSize() throws Exception {
        check(
                new Trial<>(folder, new Bytes_EverythingInputFormat(), new Bytes_EverythingOutputFormat<>()),
                true,
                () -> new Everything(
                        new Primitives(
                                random.nextBoolean(),
                                (byte) bits(8),
                                (short) bits(16),
                                (char) bits(17),
                                (int) bits(32),
                                bits(64),
                                Float.intBitsToFloat(random.nextInt()),
                                Double.longBitsToDouble(random.nextLong()),
                                uuid()),
                        new Numbers(
                                random.nextInt(270),
                                (int) bits(25),
                                Math.abs(bits(34)),
                                random.nextInt(Integer.MAX_VALUE),
                                new BigInteger(64, random),
                                new BigDecimal(new BigInteger(72, random).subtract(BigInteger.TWO.pow(71)), 2),
                                bits(17) / 10.0),
                        new Cobol(
                                text(3),
                                BigDecimal.valueOf(bits(19), 2),
                                maybe(random.nextInt(1050)),
                                bits(64),
                                (int) bits(8),
                                date()),
                        text(6)));
        Grid grid = new Grid((short) 0x0803, 60, (byte) 2, (byte) 3);
        var pictures =
                new Trial<>(folder, new Bytes_PictureInputFormat(), new Bytes_PictureOutputFormat<>()).bufferSize(5);
        List<Picture> records = Stream.generate(
                        () -> new Picture(grid, Arrays.copyOf(uuid().toString().getBytes(UTF_8), 6)))
                .limit(60)
                .toList();
        byte[] file = pictures.write(records);
        pictures.assertReads(file, records);
        assertThat(pictures.assertCuts(file, 40)).isPositive();
    }

    @Test
    void binaryRecordsOfManySizes() throws Exception {
        check(
                new Trial<>(folder, new Bytes_MessageInputFormat(), new Bytes_MessageOutputFormat<>())
                        .set(
                                TaskRejects.DIRECTORY.name(),
                                folder.resolve("rejected").toUri()),
                true,
                () -> {
                    List<Tag> tags = Stream.generate(() -> text(20))
                            .limit(random.nextInt(4))
                            .map(text -> new Tag(text.getBytes(UTF_8).length, text))
                            .toList();
                    int[] values = random.ints(random.nextInt(9)).toArray();
                    return new Message((byte) 0x7e, (short) tags.size(), tags, (byte) values.length, values);
                });
    }
}
