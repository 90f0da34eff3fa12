package io.splitwright.hivetests;

import static io.splitwright.hivetests.Records.names;
import static io.splitwright.hivetests.Records.read;
import static io.splitwright.hivetests.Records.trips;
import static io.splitwright.hivetests.Records.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.hive.mapred.MapredCommitter;
import io.splitwright.hive.mapred.RecordWritable;
import io.splitwright.hive.mapred.SplitwrightInputFormat;
import io.splitwright.hive.mapred.SplitwrightOutputFormat;
import io.splitwright.hivetests.Records.Reading;
import io.splitwright.hivetests.Records.Sale;
import io.splitwright.hivetests.Records.Scan;
import io.splitwright.hivetests.Records.Segments;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code mapred} formats, under Hadoop Streaming with real Python, and in a Java job. */
class StreamingTest {
    private static final String OUR_OUTPUT = "-outputformat=" + SplitwrightOutputFormat.class.getName();
    private static final String NO_REDUCER = "-numReduceTasks=0";

    @TempDir
    Path dir;

    private Path in;
    private Path out;
    private final JobConf conf = new JobConf();

    @BeforeEach
    void configure() {
        in = dir.resolve("in");
        out = dir.resolve("out");
        conf.set("hadoop.tmp.dir", dir.resolve("tmp").toString());
        conf.set("mapreduce.client.completion.pollinterval", "20");
        conf.set("mapreduce.client.progressmonitor.pollinterval", "20");
        conf.set("mapreduce.task.io.sort.mb", "2");
        conf.set("splitwright.split.max.size", "2KiB");
    }

    /** Gives the exit status. Each option is joined to its value by the first equals sign. */
    private int stream(Class<?> record, String... options) throws Exception {
        conf.set("splitwright.record", record.getName());
        Stream<String> common =
                Stream.of("-input=" + in, "-output=" + out, "-inputformat=" + SplitwrightInputFormat.class.getName());
        return ToolRunner.run(
                conf,
                new StreamJob(),
                Stream.concat(common, Stream.of(options))
                        .flatMap(option -> Stream.of(option.split("=", 2)))
                        .toArray(String[]::new));
    }

    private String python(String source) throws IOException {
        return "python3 " + Files.writeString(dir.resolve("script.py"), "import json, os, sys\n" + source);
    }

    @Test
    void aPythonMapperAndReducerGoFromRecordsToRecords() throws Exception {
        List<Trip> all = trips(0, 300);
        write(in.resolve("a.csv"), all.subList(0, 200));
        write(in.resolve("b.csv.gz"), all.subList(200, 300));
        conf.set("splitwright.output.record", CityTotal.class.getName());
        Path scripts = Path.of("src/test/python").toAbsolutePath();

        assertThat(stream(
                        Trip.class,
                        OUR_OUTPUT,
                        "-mapper=python3 " + scripts + "/mapper.py",
                        "-reducer=python3 " + scripts + "/reducer.py"))
                .isZero();

        assertThat(names(out)).containsExactly("_SUCCESS", "part-r-00000.csv");
        assertThat(read(CityTotal.class, out).stream().collect(Collectors.toMap(CityTotal::city, CityTotal::total)))
                .isEqualTo(all.stream()
                        .filter(trip -> trip.paid().isPresent())
                        .collect(Collectors.toMap(Trip::city, Trip::fare, BigDecimal::add)));
    }

    @Test
    void aMapperSeesJsonAloneAndItsFilesName() throws Exception {
        write(in.resolve("a.csv"), List.of(new Trip(1, "a\tb", new BigDecimal("1.50"), Optional.empty())));
        write(in.resolve("b.csv"), List.of(new Trip(2, "ø", BigDecimal.TEN, Optional.of(LocalDate.of(2024, 2, 29)))));

        assertThat(
                        stream(
                                Trip.class,
                                "-mapper="
                                        + python(
                                                "for line in sys.stdin: print(os.environ['mapreduce_map_input_file'][-5:], line, sep='\\t', end='')")))
                .isZero();

        assertThat(Files.readAllLines(out.resolve("part-00000")))
                .containsExactly(
                        "a.csv\t{\"id\":1,\"city\":\"a\\tb\",\"fare\":1.50,\"paid\":null}",
                        "b.csv\t{\"id\":2,\"city\":\"ø\",\"fare\":10,\"paid\":\"2024-02-29\"}");
    }

    @Test
    void binarySegmentsPassThroughAProgramUnchanged() throws Exception {
        Path file = write(in.resolve("a.dat"), Records.segments(50));
        conf.unset("splitwright.split.max.size");

        assertThat(stream(Segments.class, OUR_OUTPUT, NO_REDUCER, "-mapper=cat"))
                .isZero();

        assertThat(out.resolve("part-m-00000")).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void wholeFilesAreWrittenUnderTheirPaths(boolean asOnACluster) throws Exception {
        if (asOnACluster) {
            conf.setOutputCommitter(MapredCommitter.class);
        }
        Files.write(Files.createDirectories(in.resolve("a")).resolve("_DSC0001.JPG"), new byte[] {0, -1, 10});
        Files.createFile(in.resolve("empty"));
        conf.setBoolean("splitwright.split.pack", true);

        assertThat(stream(Scan.class, OUR_OUTPUT, NO_REDUCER, "-mapper=cat")).isZero();

        assertThat(names(out)).containsExactly("_SUCCESS", "a/_DSC0001.JPG", "empty");
        assertThat(out.resolve("a/_DSC0001.JPG")).hasBinaryContent(new byte[] {0, -1, 10});
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void skippedRecordsAreKeptInTheOutput(boolean ourOutput) throws Exception {
        Files.writeString(
                Files.createDirectories(in).resolve("a.csv"), "id,celsius\n1,2\n2,warm\n3,4\n4,5\n5,6\n6,7\n");

        assertThat(stream(Reading.class, "-mapper=cat", ourOutput ? OUR_OUTPUT : "-numReduceTasks=1"))
                .isZero();

        assertThat(RejectedRecord.readAll(conf, new org.apache.hadoop.fs.Path(out.toUri() + RejectedRecord.DIRECTORY)))
                .map(RejectedRecord::offset)
                .containsExactly(15L);
        assertThat(Files.readAllLines(out.resolve(ourOutput ? "part-r-00000.csv" : "part-00000")))
                .hasSize(ourOutput ? 6 : 5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"line.replace('city', 'town')|false", "line[:-3] + chr(10)|true"})
    void aBadLastLineFailsTheJobAndLeavesNothing(String spoiled, boolean asOnACluster) throws Exception {
        if (asOnACluster) {
            conf.setOutputCommitter(MapredCommitter.class);
        }
        write(in.resolve("a.csv"), trips(0, 200));

        assertThat(stream(
                        Trip.class,
                        OUR_OUTPUT,
                        NO_REDUCER,
                        "-mapper="
                                + python("for line in sys.stdin: print(" + spoiled
                                        + " if json.loads(line)['id'] == 199 else line, end='')")))
                .isNotZero();

        assertThat(names(out)).isEmpty();
    }

    @Test
    void anUnnamedRecordAndAnEmptyLineAreCalledSo() throws Exception {
        SplitwrightOutputFormat format = new SplitwrightOutputFormat();
        FileOutputFormat.setOutputPath(conf, new org.apache.hadoop.fs.Path(out.toUri()));
        assertThatThrownBy(() -> format.checkOutputSpecs(null, conf)).hasMessageContaining("-D splitwright.record=");

        conf.set("splitwright.record", Trip.class.getName());
        conf.set("mapreduce.task.attempt.id", "attempt_1_0001_m_000000_0");
        RecordWriter<Object, Object> writer = format.getRecordWriter(null, conf, "part-00000", Reporter.NULL);
        assertThatThrownBy(() -> writer.write(new Text(), new Text())).hasMessageContaining("an empty line as a Trip");
        writer.close(Reporter.NULL);
    }

    @Test
    void addingToAnOutputNeedsOurCommitter() throws Exception {
        write(in.resolve("a.csv"), trips(0, 3));
        write(out.resolve("old.csv"), trips(3, 5));
        conf.setBoolean("splitwright.output.add", true);
        assertThat(stream(Trip.class, OUR_OUTPUT, NO_REDUCER, "-mapper=cat")).isNotZero();

        conf.setOutputCommitter(MapredCommitter.class);
        assertThat(stream(Trip.class, OUR_OUTPUT, NO_REDUCER, "-mapper=cat")).isZero();

        assertThat(read(Trip.class, out)).map(Trip::id).containsExactlyInAnyOrder(0L, 1L, 2L, 3L, 4L);
    }

    @Test
    void aJavaJobShufflesRecordsAndWritesPartitions() throws Exception {
        List<Sale> sales = List.of(new Sale(2023, Optional.of("Oslo"), 1), new Sale(2024, Optional.empty(), 2));
        conf.set("splitwright.record", Sale.class.getName());
        conf.setInputFormat(SplitwrightInputFormat.class);
        conf.setOutputFormat(SplitwrightOutputFormat.class);
        conf.setMapperClass(IdentityMapper.class);
        conf.setOutputValueClass(RecordWritable.class);
        FileInputFormat.setInputPaths(conf, write(in, sales).toString());
        FileOutputFormat.setOutputPath(conf, new org.apache.hadoop.fs.Path(out.toUri()));

        RunningJob job = JobClient.runJob(conf);

        assertThat(read(Sale.class, out)).isEqualTo(sales);
        assertThat(job.getCounters().getCounter(FormatCounter.FILES_READ)).isEqualTo(2);
    }
}
