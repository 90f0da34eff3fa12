package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.reader;
import static io.splitwright.sparktests.LocalSpark.shown;
import static io.splitwright.sparktests.LocalSpark.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.source.SplitwrightSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connector.read.streaming.SupportsTriggerAvailableNow;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Option;

class SourceStreamTest {
    @DelimitedInput
    record Event(int id, String kind) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    @WholeFileInput(include = "*.jpg")
    record Shot(@FilePath String path, @Content byte[] bytes) {}

    @TempDir
    Path folder;

    private static DataStreamReader stream(Class<?> record) {
        return SPARK.readStream().format("splitwright").option("record", record.getCanonicalName());
    }

    /** Runs until the files that are there now have been copied, and gives the number of batches. */
    private long copy(Dataset<Row> events, String name) throws Exception {
        StreamingQuery query = events.writeStream()
                .format("splitwright")
                .option("record", Event.class.getCanonicalName())
                .partitionBy("kind")
                .option(
                        "checkpointLocation",
                        folder.resolve(name + " checkpoint").toString())
                .trigger(Trigger.AvailableNow())
                .start(folder.resolve(name).toString());
        query.awaitTermination();
        return Stream.of(query.recentProgress())
                .filter(progress -> progress.numInputRows() > 0)
                .count();
    }

    @Test
    void eachFileIsReadOnceAcrossRestartsAndOnlyCommittedOutputCounts() throws Exception {
        Path first = write(folder.resolve("in/a.csv"), "id,kind\n1,01\n");
        write(folder.resolve("in/sub/b.csv"), "id,kind\n2,y\n");
        Dataset<Row> events = stream(Event.class)
                .option("maxFilesPerTrigger", 1)
                .load(folder.resolve("in").toString());
        assertThat(copy(events, "out")).isEqualTo(2);

        Files.delete(first);
        Files.delete(folder.resolve("in/sub/b.csv"));
        write(folder.resolve("in/c.csv"), "id,kind\n3,y\n");
        assertThat(copy(events, "out")).isEqualTo(1);

        write(folder.resolve("out/kind=y/part-of-a-failed-attempt.csv"), "id,kind\n3,y\n");
        assertThat(shown(reader(Event.class).load(folder.resolve("out").toString())))
                .containsExactly("1|01", "2|y", "3|y");
        copy(stream(Event.class).load(folder.resolve("out").toString()), "again");
        assertThat(shown(reader(Event.class).load(folder.resolve("again").toString())))
                .containsExactly("1|01", "2|y", "3|y");
    }

    @Test
    void aStreamFillsATableThatNothingElseMayAppendTo() throws Exception {
        write(folder.resolve("in/a.csv"), "id,kind\n1,x\n");
        String record = Event.class.getCanonicalName();
        SPARK.sql("CREATE TABLE events USING splitwright OPTIONS (record '" + record + "', path '"
                + folder.resolve("out") + "')");

        stream(Event.class)
                .load(folder.resolve("in").toString())
                .writeStream()
                .format("splitwright")
                .option("record", record)
                .option("checkpointLocation", folder.resolve("checkpoint").toString())
                .trigger(Trigger.AvailableNow())
                .toTable("events")
                .awaitTermination();

        assertThat(shown(SPARK.table("events"))).containsExactly("1|x");
        assertThatThrownBy(() -> SPARK.sql("INSERT INTO events VALUES (2, 'y')"))
                .hasMessageContaining("a stream writes there");
    }

    @Test
    void noWholeFileIsLostAndTheUsersSchemaAddsAFolder() throws Exception {
        write(folder.resolve("in/camera=7/_DSC0001.JPG"), "abc");
        write(folder.resolve("in/camera=8/empty.jpg"), "");

        copy(
                stream(Shot.class)
                        .schema("path string, bytes binary, camera int")
                        .load(folder.resolve("in").toString())
                        .selectExpr("camera * 10 + length(bytes) AS id", "path AS kind"),
                "out");

        assertThat(shown(reader(Event.class).load(folder.resolve("out").toString())))
                .containsExactly("73|camera=7/_DSC0001.JPG", "80|camera=8/empty.jpg");
    }

    @Test
    void theCheckpointStaysSmallAndForgetsNoFile() throws Exception {
        for (int i = 0; i < 105; i++) {
            write(folder.resolve("in/" + i + ".csv"), "id,kind\n" + i + ",x\n");
        }
        Map<String, String> options = Map.of(
                "record", Event.class.getName(), "path", folder.resolve("in").toString(), "maxFilesPerTrigger", "1");
        Supplier<SupportsTriggerAvailableNow> start = () -> (SupportsTriggerAvailableNow) new SplitwrightSource()
                .createSource(
                        SPARK.sqlContext(),
                        folder.resolve("log").toString(),
                        Option.empty(),
                        "splitwright",
                        Scalas.map(options));
        SupportsTriggerAvailableNow first = start.get();
        first.prepareForTriggerAvailableNow();
        for (int i = 0; i < 103; i++) {
            assertThat(first.latestOffset(null, first.getDefaultReadLimit()).json())
                    .isEqualTo(String.valueOf(i));
        }

        SupportsTriggerAvailableNow second = start.get();
        assertThat(Stream.generate(() -> second.latestOffset(null, second.getDefaultReadLimit())
                                .json())
                        .limit(3))
                .containsExactly("103", "104", "104");
        assertThat(filesBelow(folder.resolve("log"))).hasSize(6);
    }
}
