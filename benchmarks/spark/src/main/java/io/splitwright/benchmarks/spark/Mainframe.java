package io.splitwright.benchmarks.spark;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;

/** Queries an EBCDIC file of variable records in two segments, with packed decimals. The peer is Cobrix. */
public final class Mainframe extends SparkWorkload {
    private static final Charset EBCDIC = Charset.forName("IBM037");
    private static final List<String> NAMES =
            List.of("NORTH HARBOUR TRADING", "BLUE FIELD FARMS", "CITY TRANSIT", "OAK AND IRON WORKS LIMITED");
    private static final List<String> TEXTS =
            List.of("CARD PAYMENT", "TRANSFER", "INTEREST", "MONTHLY FEE", "CASH DEPOSIT");

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4)
    record Ledger(@Content Segment segment) {}

    @BinaryInput(charset = "IBM037")
    sealed interface Segment {}

    @When("A")
    record Account(
            @Gap(1) @Width(10) String id,
            @Width(30) String name,
            @Width(3) String currency,
            @Width(8) @Zoned @Unsigned int opened,
            @Width(7) @Packed @ImpliedDecimals(2) BigDecimal balance,
            @Width(6) @Packed @ImpliedDecimals(2) BigDecimal ceiling,
            @Width(3) @Packed @ImpliedDecimals(4) BigDecimal rate)
            implements Segment {}

    @When("P")
    record Posting(
            @Gap(1) @Width(10) String id,
            @Width(5) @Packed int serial,
            @Width(8) @Zoned @Unsigned int booked,
            @Width(6) @Packed @ImpliedDecimals(2) BigDecimal amount,
            @Width(4) @Packed @ImpliedDecimals(2) BigDecimal fee,
            @Width(7) @Packed @ImpliedDecimals(2) BigDecimal total,
            @Width(20) String text)
            implements Segment {}

    public Mainframe() {
        super("mainframe");
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file(data))))) {
            String id = "";
            for (int serial = 0; serial < data.count(4_000_000, 100); serial++) {
                String day = LocalDate.ofEpochDay(random.nextInt(18_000, 21_000))
                        .toString()
                        .replace("-", "");
                if (serial == 0 || random.nextInt(8) == 0) {
                    id = Long.toString(random.nextLong(1_000_000_000L, 10_000_000_000L));
                    record(
                            out,
                            text("A" + id, 11),
                            text(pick(NAMES, random), 30),
                            text("EUR" + day, 11),
                            packed(7, random),
                            packed(6, random),
                            packed(3, random));
                } else {
                    record(
                            out,
                            text("P" + id, 11),
                            packed(5, random),
                            text(day, 8),
                            packed(6, random),
                            packed(4, random),
                            packed(7, random),
                            text(pick(TEXTS, random), 20));
                }
            }
        }
    }

    private static void record(DataOutputStream out, byte[]... fields) throws IOException {
        out.writeInt((4 + Stream.of(fields).mapToInt(field -> field.length).sum()) << 16);
        for (byte[] field : fields) {
            out.write(field);
        }
    }

    private static byte[] text(String text, int width) {
        return (text + " ".repeat(width - text.length())).getBytes(EBCDIC);
    }

    private static byte[] packed(int width, Random random) {
        String digits = Long.toString(random.nextLong((long) Math.pow(10, random.nextInt(1, 2 * width))));
        return HexFormat.of()
                .parseHex("0".repeat(2 * width - 1 - digits.length()) + digits + (random.nextInt(4) == 0 ? "d" : "c"));
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        Path file = file(data);
        WarmProcess cobrix =
                data.closing(new WarmProcess("benchmarks/cobrix", "io.splitwright.benchmarks.cobrix.LedgerQuery"));
        return List.of(new Comparison<>(
                        "a mainframe file of two segments",
                        () -> hash(ours(spark, Ledger.class, file).select("segment.Account.*", "segment.Posting.*")))
                .peer("Cobrix, which runs on Spark 3.5 only", () -> cobrix.ask(file.toString()))
                .bytes(Files.size(file))
                .rounds(3, 5));
    }

    private static Path file(Data data) {
        return data.dir().resolve("ledger.dat");
    }
}
