package io.splitwright.formattests.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.table.TableColumns;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordJsonTest {
    enum Kind {
        CASH,
        CARD
    }

    @DelimitedInput
    record Payment(
            long id,
            String note,
            BigDecimal amount,
            Optional<LocalDate> paid,
            Instant at,
            Kind kind,
            double rate,
            float share,
            boolean open,
            byte small) {}

    @SuppressWarnings("ArrayRecordComponent") // It is compared as JSON.
    @BinaryInput
    record Block(@Width(3) byte[] raw, @Count(2) List<Point> points) {}

    record Point(short x, short y) {}

    private static final Payment PAYMENT = new Payment(
            Long.MAX_VALUE,
            "a\t\"b\"\n😀",
            new BigDecimal("12345678901234567890.1200"),
            Optional.empty(),
            Instant.parse("2024-03-31T01:30:00.000000001Z"),
            Kind.CARD,
            0.1,
            Float.NaN,
            true,
            (byte) -1);

    private static final String LINE =
            "{\"id\":9223372036854775807,\"note\":\"a\\t\\\"b\\\"\\n😀\",\"amount\":12345678901234567890.1200,\"paid\":null,"
                    + "\"at\":\"2024-03-31T01:30:00.000000001Z\",\"kind\":\"CARD\",\"rate\":0.1,\"share\":\"NaN\",\"open\":true,\"small\":-1}";

    private final RecordJson<Payment> payments = json(Payment.class);

    private static <T> RecordJson<T> json(Class<T> type) {
        return new RecordJson<>(
                RecordFormat.of(type).orElseThrow().schema(), Settings.of(Map.of()), TableColumns.Contents.NONE);
    }

    @Test
    void aRecordIsOneLineWithAllItsDigits() {
        assertThat(payments.toJson(PAYMENT)).isEqualTo(LINE);
        assertThat(payments.fromJson(LINE)).isEqualTo(PAYMENT);
    }

    @Test
    void bytesListsAndNestedRecordsReadBack() {
        String line = "{\"raw\":\"AP8K\",\"points\":[{\"x\":1,\"y\":2},{\"x\":-3,\"y\":4}]}";
        Block block = json(Block.class).fromJson(line);

        assertThat(block.raw()).containsExactly(0, -1, 10);
        assertThat(block.points()).containsExactly(new Point((short) 1, (short) 2), new Point((short) -3, (short) 4));
        assertThat(json(Block.class).toJson(block)).isEqualTo(line);
    }

    @Test
    void takesWhatOtherWritersSpellOtherwise() {
        String line = LINE.replace("12345678901234567890.1200", "\"12345678901234567890.1200\"")
                .replace("\"paid\":null,", " ")
                .replace("😀", "\\ud83d\\ude00")
                .replace(":-1", ": -1.0");

        assertThat(payments.fromJson(line)).isEqualTo(PAYMENT);
    }

    @Test
    void randomRecordsReadBackEqual() {
        Random random = new Random(12);
        for (int i = 0; i < 2000; i++) {
            int[] text = random.ints(random.nextInt(8), 0, i % 2 == 0 ? 0x100 : 0x11000)
                    .filter(c -> c < 0xd800 || c > 0xdfff)
                    .toArray();
            Payment payment = new Payment(
                    random.nextLong(),
                    new String(text, 0, text.length),
                    new BigDecimal(new BigInteger(200, random), random.nextInt(120) - 60),
                    Optional.of(LocalDate.ofEpochDay(random.nextInt())),
                    Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000)),
                    Kind.CASH,
                    Double.longBitsToDouble(random.nextLong()),
                    i == 0 ? -0f : Float.intBitsToFloat(random.nextInt()),
                    random.nextBoolean(),
                    (byte) random.nextInt());
            String line = payments.toJson(payment);

            assertThat(line).doesNotContain("\n", "\r", "\t");
            assertThat(payments.fromJson(line)).isEqualTo(payment);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "small":-1   | "small":128         | Column small holds 128
            "small":-1   | "small":1.5         | Column small holds 1.5
            "small":-1   | "small":1e999999999 | Column small holds 1E+999999999
            "small":-1   | "small":null        | Column small holds a null
            "small":-1   | "small":"1"         | small must be a number, not "1"
            "paid":null  | "payd":"2024-01-01" | The keys [payd] are not among the components [id, note,
            "paid":null  | "paid":"2024-02-30" | Column paid holds 2024-02-30
            "paid":null  | "paid":[1]          | paid must be text, not [1]
            "open":true  | "open":1            | open must be true or false, not 1
            "rate":0.1   | "rate":1e999        | rate must be a number that a double holds
            CARD         | CHEQUE              | no constant
            -1}          | -1} {}              | not one object of JSON
            """)
    void refusesWhatWouldChangeOrBeLost(String good, String bad, String message) {
        assertThatThrownBy(() -> payments.fromJson(LINE.replace(good, bad)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }
}
