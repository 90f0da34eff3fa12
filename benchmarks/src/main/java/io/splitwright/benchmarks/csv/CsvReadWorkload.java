package io.splitwright.benchmarks.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads a file of {@link Sales} into records, on one thread. */
@AutoService(Workload.class)
public final class CsvReadWorkload implements Workload {
    private static final int BUFFER_SIZE = 128 << 10;
    private static final String ASCII = "ascii.csv";
    private static final String UNQUOTED = "unquoted.csv";

    @Override
    public String name() {
        return "csv-read";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Sales.write(data);
        Sales.respell(data, data.dir().resolve(ASCII), UTF_8, line -> line.replace('ü', 'u'));
        Sales.respell(
                data,
                data.dir().resolve(UNQUOTED),
                UTF_8,
                line -> line.replace('ü', 'u').replace(", ", " ").replace("\"", ""));
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        Path file = Sales.file(data);
        Configuration defaults = new Configuration();
        // Hadoop's default of 4 KiB would slow the peer down.
        Configuration tuned = new Configuration();
        tuned.setInt("io.file.buffer.size", BUFFER_SIZE);
        return List.of(
                new Comparison<>("Typed CSV into records, one thread", () -> ours(file, defaults))
                        .peer("FastCSV", () -> fastCsv(file))
                        .peer("univocity", () -> Univocity.read(Univocity.csv(false), file, UTF_8))
                        .peer("TextInputFormat and split", () -> textInputFormat(file, tuned))
                        .bytes(Files.size(file))
                        .withJmh(),
                againstFastCsv("The same rows in ASCII", data.dir().resolve(ASCII), defaults),
                againstFastCsv(
                        "The same rows in ASCII and without quotes", data.dir().resolve(UNQUOTED), defaults));
    }

    /** Other characters and quotes cost FastCSV far more than they cost us, so the ratio depends on them. */
    private static Comparison<String> againstFastCsv(String title, Path file, Configuration conf) throws IOException {
        return new Comparison<>(title, () -> ours(file, conf))
                .peer("FastCSV", () -> fastCsv(file))
                .bytes(Files.size(file))
                .withJmh();
    }

    private static String ours(Path file, Configuration conf) throws IOException, InterruptedException {
        Tally tally = new Tally();
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<?, Sale> reader = new SaleInputFormat().createRecordReader(whole(file), context)) {
            reader.initialize(whole(file), context);
            while (reader.nextKeyValue()) {
                tally.add(reader.getCurrentValue());
            }
        }
        return tally.result();
    }

    private static String fastCsv(Path file) throws IOException {
        Tally tally = new Tally();
        try (CsvReader<String[]> reader = CsvReader.builder().build(StringArrayHandler.of(), file)) {
            Iterator<String[]> rows = reader.iterator();
            rows.next();
            while (rows.hasNext()) {
                tally.add(HandWritten.sale(rows.next()));
            }
        }
        return tally.result();
    }

    private static String textInputFormat(Path file, Configuration conf) throws IOException, InterruptedException {
        Tally tally = new Tally();
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<?, Text> reader = new TextInputFormat().createRecordReader(whole(file), context)) {
            reader.initialize(whole(file), context);
            reader.nextKeyValue();
            while (reader.nextKeyValue()) {
                tally.add(HandWritten.sale(
                        HandWritten.split(reader.getCurrentValue().toString())));
            }
        }
        return tally.result();
    }

    private static FileSplit whole(Path file) throws IOException {
        return new FileSplit(new org.apache.hadoop.fs.Path(file.toUri()), 0, Files.size(file), new String[0]);
    }
}
