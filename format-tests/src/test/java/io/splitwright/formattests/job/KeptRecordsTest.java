package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.StepContext;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is kept of a record that a step rejects, and who can read it. */
class KeptRecordsTest {
    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Row(int id, String text) {}

    @Shuffled
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Part(String text, byte[] bytes, Optional<LocalDate> day, List<Double> numbers) {}

    private Runs runs;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        runs = new Runs(folder);
    }

    private static String text(RejectedRecord record) {
        return new String(record.bytes(), UTF_8);
    }

    @FormatJob
    static class InMap {
        @MapStep
        List<Row> check(Row row, StepContext context) {
            if (row.text().equals("twice")) {
                context.reject(row, "one");
                context.reject(new Row(row.id(), row.text()), "two");
                throw new BadRecordException("three");
            }
            if (row.text().equals("others")) {
                context.reject(new Row(-1, "a, \"b\""), "a row");
                context.reject(
                        new Part("x\n", new byte[] {0, -1}, Optional.empty(), List.of(1e-9, Double.NaN)), "part");
            }
            return List.of(row);
        }
    }

    @Test
    void aMapStepsInputIsKeptOnceAndAnyOtherRecordAsItself() throws Exception {
        runs.with("a.csv", "id,text,secret\n1,twice,s\n2,others,s\n3,good,s\n")
                .succeed(new KeptRecordsTest_InMapDriver());

        List<RejectedRecord> rejected = runs.rejected();
        assertThat(rejected)
                .extracting(RejectedRecord::offset, RejectedRecord::reason, RejectedRecord::type)
                .containsExactly(
                        tuple(15L, "one; two; three", Optional.empty()),
                        tuple(25L, "a row", Optional.of(Row.class.getName())),
                        tuple(25L, "part", Optional.of(Part.class.getName())));
        assertThat(text(rejected.get(0))).isEqualTo("1,twice,s");
        assertThat(readBack(rejected.get(1))).containsExactly(new Row(-1, "a, \"b\""));
        JsonNode part = new ObjectMapper().readTree(rejected.get(2).bytes());
        assertThat(part.get("text").asText()).isEqualTo("x\n");
        assertThat(part.get("bytes").binaryValue()).containsExactly(0, -1);
        assertThat(part.get("day").isNull()).isTrue();
        assertThat(part.get("numbers")).extracting(JsonNode::asDouble).containsExactly(1e-9, Double.NaN);
    }

    private List<Row> readBack(RejectedRecord record) throws Exception {
        Configuration conf = new Configuration();
        conf.set("splitwright.rejected.dir", runs.folder().resolve("again").toString());
        Path file = Files.writeString(runs.folder().resolve("again.csv"), "id,text\n" + text(record));
        return Tasks.read(new KeptRecordsTest_RowInputFormat(), conf, file);
    }

    @FormatJob
    static class InReduce {
        @MapStep
        Row same(Row row) {
            return row;
        }

        @GroupBy
        int id(Row row) {
            return row.id();
        }

        @ReduceStep
        List<Row> check(int id, List<Row> rows, StepContext context) {
            for (int pass = 0; id < 0 && pass < 2; pass++) {
                rows.forEach(row -> context.reject(row, "negative"));
            }
            return id < 0 ? List.of() : rows;
        }
    }

    @Test
    void eachRecordThatAReducerRejectsIsKeptOnceAndReadsBack() throws Exception {
        runs.with("a.csv", "id,text\n-1,\"a,\nb\"\n-1,\"a,\nb\"\n3,good\n")
                .succeed(new KeptRecordsTest_InReduceDriver());

        assertThat(runs.rejected())
                .hasSize(2)
                .allSatisfy(each -> assertThat(readBack(each)).containsExactly(new Row(-1, "a,\nb")));
    }

    @FormatJob
    static class Repeat {
        @MapStep
        Stream<Row> repeat(Row row) {
            return IntStream.rangeClosed(1, row.id()).mapToObj(i -> {
                if (i == row.id() && row.text().equals("bad")) {
                    throw new BadRecordException("the last is bad");
                }
                return new Row(i, row.text());
            });
        }
    }

    @Test
    void aStreamThatThrowsMidwayLeavesNoResultHoweverLongItIs() throws Exception {
        runs.with("a.csv", "id,text\n2,a\n3,bad\n150000,bad\n120000,b\n1,c\n");

        assertThat(runs.succeed(new KeptRecordsTest_RepeatDriver())
                        .get("part-m-00000.csv")
                        .lines()
                        .toList())
                .isEqualTo(Stream.of(
                                Stream.of("id,text", "1,a", "2,a"),
                                IntStream.rangeClosed(1, 120_000).mapToObj(i -> i + ",b"),
                                Stream.of("1,c"))
                        .flatMap(lines -> lines)
                        .toList());
        assertThat(runs.rejected()).extracting(KeptRecordsTest::text).containsExactly("3,bad", "150000,bad");
    }

    @FormatJob
    static class BadKey {
        @MapStep
        List<String> words(Row row) {
            return List.of(row.text().split(" ", -1));
        }

        @GroupBy
        String key(String word) {
            if (word.equals("bad")) {
                throw new BadRecordException("no key");
            }
            return word;
        }

        @ReduceStep
        Row count(String word, List<String> all) {
            return new Row(all.size(), word);
        }
    }

    @Test
    void aKeyThatIsRejectedTakesTheRecordsOtherResultsAlong() throws Exception {
        runs.with("a.csv", "id,text\n1,a b\n2,a bad\n");

        assertThat(runs.succeed(new KeptRecordsTest_BadKeyDriver(), "-Dmapreduce.job.reduces=1"))
                .containsValue("id,text\n1,a\n1,b\n");
    }

    @WholeFileInput
    record Made(@FilePath String path, @Content FileContent content) {}

    record OneByte(String location, long size) implements FileContent {
        @Override
        public InputStream open() {
            return new ByteArrayInputStream(new byte[] {'x'});
        }
    }

    @FormatJob
    static class Make {
        @MapStep
        Stream<Made> make(Row row) {
            return Stream.of(row.text().split(" ", -1)).map(word -> {
                if (word.equals("bad")) {
                    throw new BadRecordException("no file");
                }
                return new Made(word, new OneByte(word, 1));
            });
        }
    }

    @Test
    void resultsThatCannotWaitAreWrittenAndThenARejectionFailsTheJob() throws Exception {
        assertThat(runs.with("a.csv", "id,text\n1,a b\n2,bad c\n").succeed(new KeptRecordsTest_MakeDriver()))
                .containsOnlyKeys("a", "b");
        assertThat(new Runs(runs.folder().resolve("late"))
                        .with("a.csv", "id,text\n1,a\n2,b bad\n")
                        .fail(new KeptRecordsTest_MakeDriver()))
                .contains("after 1 of its results were written", "a.csv at offset 12");
    }

    /** A subclass is called itself, as any remote store is. */
    public static final class OtherStore extends LocalFileSystem {}

    @ParameterizedTest
    @CsvSource({
        "'', false, false, rwx------, rw-------",
        "'', true, false, rwx------, rw-------",
        "'', false, true, rwx------, rw-------",
        "027, false, false, rwxr-x---, rw-r-----",
        "007, true, true, rwxrwx---, rw-rw----"
    })
    void rejectedRecordsAreTheOwnersAloneUnlessASettingWidensThem(
            String umask, boolean named, boolean otherStore, String ofDirectory, String ofFiles) throws Exception {
        Path kept = named ? runs.folder().resolve("new/kept") : runs.out().resolve(RejectedRecord.DIRECTORY);
        runs.with("a.csv", "id,text\nx,a\n1,a\n")
                .succeed(
                        new KeptRecordsTest_InReduceDriver(),
                        "-Dsplitwright.rejected.umask=" + umask,
                        "-Dsplitwright.rejected.dir=" + (named ? hadoopPath(kept) : ""),
                        "-Dfs.file.impl=" + (otherStore ? OtherStore.class : LocalFileSystem.class).getName(),
                        "-Dfs.file.impl.disable.cache=true");

        assertThat(permissions(kept)).isEqualTo(ofDirectory);
        assertThat(permissions(kept.getParent())).isEqualTo("rwxr-xr-x");
        assertThat(LocalJobs.filesBelow(kept))
                .singleElement()
                .satisfies(file -> assertThat(permissions(kept.resolve(file))).isEqualTo(ofFiles));
    }

    private static String permissions(Path path) throws Exception {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
