package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.spark.SparkFormat;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkVariantsTest {
    @FixedWidthInput
    sealed interface Bill {
        @When("H")
        record Head(@Gap(1) @Width(2) int id) implements Bill {}

        @When("L")
        record Item(@Parent Head head, @Gap(1) @Width(3) int cents) implements Bill {}
    }

    @BinaryInput(charset = "IBM037")
    sealed interface Segment {
        @When("A")
        record Account(@Gap(1) @Width(4) String name) implements Segment {}

        @When("P")
        record Posting(
                @Gap(1) @Width(3) @Packed @ImpliedDecimals(2)
                BigDecimal amount,

                @Width(2) @AsText Optional<Integer> code,
                @Parent Account account)
                implements Segment {}

        @When("N")
        record Note(
                @Gap(1) @Width(10) @Packed @ImpliedDecimals(3)
                BigDecimal wide,

                short rank) implements Segment {}
    }

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4)
    record Ledger(@Offset long offset, @Content Segment segment) {}

    @Test
    void columnsStayInStepWhereAParentLiesBeforeTheCut(@TempDir Path folder) throws Exception {
        Random random = new Random(15);
        List<Ledger> written = new ArrayList<>();
        Segment.Account account = new Segment.Account("");
        for (int i = 0; i < 600; i++) {
            account = i % 50 == 0 ? new Segment.Account("é" + i) : account;
            written.add(new Ledger(
                    0,
                    i % 50 == 0
                            ? account
                            : i % 7 == 0
                                    ? new Segment.Note(BigDecimal.valueOf(random.nextLong(), 3), (short) -i)
                                    : new Segment.Posting(
                                            BigDecimal.valueOf(random.nextInt(-99_999, 100_000), 2),
                                            Optional.of(i % 100).filter(code -> code % 3 > 0),
                                            account)));
        }
        Path file = folder.resolve("ledger.bin");
        SparkVariantsTest_LedgerFiles.write(file, written);
        List<Ledger> expected;
        try (Stream<Ledger> records = SparkVariantsTest_LedgerFiles.read(file)) {
            expected = records.toList();
        }

        List<Ledger> read = LocalSpark.cutEvery(
                1000,
                () -> SparkFormat.of(Ledger.class)
                        .toRdd(LocalSpark.reader(Ledger.class)
                                .load(file.toString())
                                .sort("offset"))
                        .collect());

        assertThat(read).hasSize(600).isEqualTo(expected);
    }

    @Test
    void eachRecordTypeIsAStruct(@TempDir Path folder) throws Exception {
        String text = "H 1\nL 10\nL 20\nH 2\nL  5\n";
        String in = LocalSpark.write(folder.resolve("in.txt"), text).toString();
        SparkFormat<Bill> bills = SparkFormat.of(Bill.class).setting("splitwright.split.max.size", "6");
        Dataset<Row> rows = bills.readDataFrame(LocalSpark.SPARK, in);

        assertThat(rows.where("item is not null")
                        .groupBy("item.head.id")
                        .sum("item.cents")
                        .collectAsList())
                .map(Row::toString)
                .containsExactlyInAnyOrder("[1,30]", "[2,5]");
        assertThat(bills.toRdd(rows).collect())
                .isEqualTo(bills.read(LocalSpark.SPARK, in).collect())
                .hasSize(5);
        bills.write(rows.coalesce(1), folder.resolve("out").toString());
        assertThat(folder.resolve("out/part-r-00000.txt")).hasContent(text);
    }
}
