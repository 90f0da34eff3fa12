package io.splitwright.benchmarks.csv;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * Reads one file of over 5 GB, with quoted line breaks, in splits of 128 MiB. It fails unless the count, the records and
 * their offsets are those that were written. {@code JAVA_OPTS=-Xmx256m} shows that memory does not follow the size.
 */
@AutoService(Workload.class)
public final class LargeCsvWorkload implements Workload {
    private static final int DISTINCT = 10_007;

    @Override
    public String name() {
        return "csv-5gb";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        Sale[] sales = new Sale[DISTINCT];
        byte[][] tails = new byte[DISTINCT][];
        for (int i = 0; i < DISTINCT; i++) {
            Sale sale = Sales.next(0, random);
            String product = i % 10 == 0 ? sale.product() + "\n1,Oslo,not a row,1,1.0,true,1\n" : sale.product();
            sales[i] = new Sale(0, sale.city(), product, sale.quantity(), sale.price(), sale.paid(), sale.timestamp());
            tails[i] = bytes(HandWritten.line(sales[i]).substring(1) + "\n");
        }
        // The size is the point here, so it does not grow under --scale.
        long size = data.isTiny() ? 1 << 20 : 5_000_000_000L;
        Tally tally = new Tally();
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file(data)), 1 << 20)) {
            byte[] header = bytes(Sale.HEADER + "\n");
            out.write(header);
            long offset = header.length;
            for (int row = 0; offset < size; row++) {
                Sale sale = sales[row % DISTINCT];
                tally.add(new Sale(
                        offset,
                        sale.city(),
                        sale.product(),
                        sale.quantity(),
                        sale.price(),
                        sale.paid(),
                        sale.timestamp()));
                byte[] id = bytes(Long.toString(offset));
                out.write(id);
                out.write(tails[row % DISTINCT]);
                offset += id.length + tails[row % DISTINCT].length;
            }
        }
        Files.writeString(expected(data), tally.result());
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        return List.of(new Comparison<>("One quoted CSV past 4 GiB, split by split on one thread", () -> read(data))
                .bytes(Files.size(file(data)))
                .rounds(0, 1));
    }

    private static String read(Data data) throws IOException, InterruptedException {
        Job job = Job.getInstance(new Configuration());
        FileInputFormat.setInputPaths(
                job, new org.apache.hadoop.fs.Path(file(data).toUri()));
        long splitSize = data.isTiny() ? 128 << 10 : 128 << 20;
        FileInputFormat.setMinInputSplitSize(job, splitSize);
        FileInputFormat.setMaxInputSplitSize(job, splitSize);
        SaleInputFormat format = new SaleInputFormat();
        List<InputSplit> splits = format.getSplits(job);
        Tally tally = new Tally();
        for (InputSplit split : splits) {
            TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
            try (RecordReader<LongWritable, Sale> reader = format.createRecordReader(split, context)) {
                reader.initialize(split, context);
                while (reader.nextKeyValue()) {
                    Sale sale = reader.getCurrentValue();
                    if (reader.getCurrentKey().get() != sale.id()) {
                        throw new IOException(
                                "The row at offset " + sale.id() + " has the key " + reader.getCurrentKey());
                    }
                    tally.add(sale);
                }
            }
        }
        String written = Files.readString(expected(data));
        if (splits.size() < 2 || !tally.result().equals(written)) {
            throw new IOException(splits.size() + " splits gave " + tally.result() + ", but the file has " + written);
        }
        return written;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static Path file(Data data) {
        return data.dir().resolve("large.csv");
    }

    private static Path expected(Data data) {
        return data.dir().resolve("expected.txt");
    }
}
