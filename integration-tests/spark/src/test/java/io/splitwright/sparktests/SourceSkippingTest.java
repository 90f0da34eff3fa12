package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.cutEvery;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.reader;
import static io.splitwright.sparktests.LocalSpark.shown;
import static io.splitwright.sparktests.LocalSpark.write;
import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.OnBadRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceSkippingTest {
    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Lenient(int id, int amount) {}

    @DelimitedInput(include = "*.csv")
    record Mended(int id, String amount) {}

    @TempDir
    Path folder;

    private Dataset<Row> read(String rows) throws IOException {
        Path file = write(folder.resolve("in/rows.csv"), "id,amount\n" + rows);
        return reader(Lenient.class)
                .option("splitwright.rejected.dir", folder.resolve("rejected").toString())
                .load(file.getParent().toString());
    }

    private List<String> keptOffsets() {
        return shown(SPARK.read().json(folder.resolve("rejected").toString()).select("offset"));
    }

    @Test
    void theRowsDoNotDependOnTheColumns() throws Exception {
        Dataset<Row> rows = read("1,1\n2,x\n3,3\n");

        assertThat(shown(rows.select("id"))).containsExactly("1", "3");
        assertThat(rows.count()).isEqualTo(2);
    }

    @Test
    void eachIsKeptOnceWhateverTheRetriesTheQueriesAndTheCuts() throws Exception {
        Dataset<Row> rows = read("1,1\n2,x\n3,3\n4,y\n5,5\n6,z\n7,7\n");
        UDF1<Integer, Integer> failsOnce = id -> {
            if (TaskContext.get().attemptNumber() == 0) {
                throw new IllegalStateException("the first attempt dies");
            }
            return id;
        };

        assertThat(cutEvery(18, () -> rows.takeAsList(1))).hasSize(1);
        assertThat(cutEvery(
                        11,
                        () -> shown(rows.select(
                                udf(failsOnce, DataTypes.IntegerType).apply(rows.col("id"))))))
                .containsExactly("1", "3", "5", "7");
        assertThat(rows.union(rows).count()).isEqualTo(8);
        assertThat(cutEvery(7, rows::count)).isEqualTo(4);

        assertThat(keptOffsets()).containsExactly("14", "22", "30");
        assertThat(filesBelow(folder.resolve("rejected"))).allMatch(name -> name.endsWith(".jsonl"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1500, 1 << 20})
    void theShareIsTheQuerysWhereverTheCutsFall(long cut) throws Exception {
        assertThat(cutEvery(cut, read("1,x\n".repeat(101) + "1,1\n".repeat(2000))::count))
                .isEqualTo(2000);

        Dataset<Row> spoiled = read("1,x\n".repeat(700) + "1,1\n".repeat(600));
        assertThatThrownBy(() -> cutEvery(cut, spoiled::count))
                .hasMessageContaining("700 of the query's 1300 records are bad");
    }

    @Test
    void aMendedRecordReadsWhatWasKept() throws Exception {
        assertThat(read("1,1\n2,x\n3,3\n4,y\n5,5\n").count()).isEqualTo(3);

        assertThat(shown(reader(Mended.class)
                        .load(folder.resolve("rejected").toString())
                        .select("amount")))
                .containsExactly("x", "y");
    }

    @Test
    void theDirectoryIsThereForCleanInputAndIsNoInputItself() throws Exception {
        Path kept = folder.resolve("in/kept");
        Supplier<Dataset<Row>> rows = () -> reader(Lenient.class)
                .option("splitwright.rejected.dir", kept.toString())
                .load(kept.getParent().toString());
        write(folder.resolve("in/a.csv"), "id,amount\n1,1\n2,2\n");
        assertThat(rows.get().count()).isEqualTo(2);
        assertThat(kept).isEmptyDirectory();

        write(folder.resolve("in/b.csv"), "id,amount\n3,x\n");
        assertThat(rows.get().count()).isEqualTo(2);
        assertThat(rows.get().inputFiles()).hasSize(2);
    }

    @Test
    void skippingWithNowhereToKeepIsRefused() throws Exception {
        String file = write(folder.resolve("rows.csv"), "id,amount\n1,x\n").toString();

        assertThatThrownBy(() -> reader(Lenient.class).load(file).count())
                .hasMessageContaining("splitwright.rejected.dir");
    }
}
