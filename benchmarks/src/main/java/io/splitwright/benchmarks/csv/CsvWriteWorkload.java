package io.splitwright.benchmarks.csv;

import com.google.auto.service.AutoService;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * Writes {@link Sales} to a local file, on one thread; the files must be the same to the byte. The output formats also
 * commit their job, and FastCSV writes its file directly.
 */
@AutoService(Workload.class)
public final class CsvWriteWorkload implements Workload {
    /** The records come round again after this many, so that memory shows the writer and not its input. */
    private static final int DISTINCT = 1 << 15;

    @Override
    public String name() {
        return "csv-write";
    }

    @Override
    public void prepare(Data data) {}

    @Override
    public List<Comparison<?>> comparisons(Data data) {
        Random random = data.random();
        Sale[] sales = LongStream.range(0, DISTINCT)
                .mapToObj(id -> Sales.next(500_000 + id, random))
                .toArray(Sale[]::new);
        int rows = data.count(1_000_000, 1000);
        long bytes = Sale.HEADER.length()
                + 1L
                + LongStream.range(0, rows)
                        .map(row ->
                                HandWritten.line(sales[(int) row % DISTINCT]).getBytes(StandardCharsets.UTF_8).length
                                        + 1L)
                        .sum();
        Configuration defaults = new Configuration();
        Configuration tuned = new Configuration();
        tuned.setInt("io.file.buffer.size", 128 << 10);
        return List.of(
                new Comparison<>("Writing typed CSV, one thread", () -> ours(sales, rows, data.freshPath(), defaults))
                        .peer("FastCSV", () -> fastCsv(sales, rows, data.freshPath()))
                        .peer("TextOutputFormat", () -> textOutputFormat(sales, rows, data.freshPath(), tuned))
                        .agreeing((ours, other) -> Files.size(ours) == bytes && Files.mismatch(ours, other) < 0)
                        .bytes(bytes)
                        .rounds(3, 7));
    }

    private static Path ours(Sale[] sales, int rows, Path out, Configuration conf) throws Exception {
        return runTask(new SaleOutputFormat<>(), out, conf, writer -> {
            for (int row = 0; row < rows; row++) {
                writer.write(NullWritable.get(), sales[row % DISTINCT]);
            }
        });
    }

    private static Path textOutputFormat(Sale[] sales, int rows, Path out, Configuration conf) throws Exception {
        return runTask(new TextOutputFormat<NullWritable, String>(), out, conf, writer -> {
            writer.write(NullWritable.get(), Sale.HEADER);
            for (int row = 0; row < rows; row++) {
                writer.write(NullWritable.get(), HandWritten.line(sales[row % DISTINCT]));
            }
        });
    }

    private static Path fastCsv(Sale[] sales, int rows, Path out) throws IOException {
        try (CsvWriter writer =
                CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
            writer.writeRecord(Sale.HEADER.split(",", -1));
            for (int row = 0; row < rows; row++) {
                Sale sale = sales[row % DISTINCT];
                writer.writeRecord(
                        Long.toString(sale.id()),
                        sale.city(),
                        sale.product(),
                        Integer.toString(sale.quantity()),
                        Double.toString(sale.price()),
                        Boolean.toString(sale.paid()),
                        Long.toString(sale.timestamp()));
            }
        }
        return out;
    }

    private interface Task<V> {
        void run(RecordWriter<NullWritable, V> writer) throws Exception;
    }

    private static <V> Path runTask(OutputFormat<NullWritable, V> format, Path out, Configuration base, Task<V> task)
            throws Exception {
        TaskAttemptContext context = new TaskAttemptContextImpl(base, new TaskAttemptID("csv", 1, TaskType.MAP, 0, 0));
        context.getConfiguration().set(FileOutputFormat.OUTDIR, out.toUri().toString());
        OutputCommitter committer = format.getOutputCommitter(context);
        committer.setupJob(context);
        committer.setupTask(context);
        RecordWriter<NullWritable, V> writer = format.getRecordWriter(context);
        task.run(writer);
        writer.close(context);
        committer.commitTask(context);
        committer.commitJob(context);
        try (Stream<Path> files = Files.list(out)) {
            return files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
