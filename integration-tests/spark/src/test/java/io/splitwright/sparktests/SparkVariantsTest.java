package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.spark.SparkFormat;
import java.nio.file.Path;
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
