package io.splitwright.benchmarks.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads fixed-length binary files into records, on one thread. The peer builds the same records by hand. */
@AutoService(Workload.class)
public final class BinaryWorkload implements Workload {
    private static final int SYMBOL_WIDTH = 12;

    /** Holds the latest records, so that the compiler cannot leave out building them. */
    @SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"})
    private Object[] kept = {};

    @Override
    public String name() {
        return "binary";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (DataOutputStream out = create(samples(data))) {
            for (int i = data.count(3_000_000, 1000); i > 0; i--) {
                out.writeLong(random.nextInt(10_000));
                out.writeLong(i);
                out.writeInt(random.nextInt(4));
                out.writeFloat(random.nextFloat());
                out.writeDouble(random.nextGaussian());
            }
        }
        try (DataOutputStream out = create(trades(data))) {
            for (int i = data.count(2_000_000, 1000); i > 0; i--) {
                out.writeLong(i);
                out.writeLong(random.nextLong());
                String symbol = Long.toString(random.nextLong() >>> (20 + random.nextInt(36)), 36);
                out.write(Arrays.copyOf(symbol.getBytes(UTF_8), SYMBOL_WIDTH));
                out.writeInt(random.nextInt(1000));
                out.writeLong(random.nextInt(50_000_000));
                out.writeLong(random.nextInt());
            }
        }
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        return List.of(
                compare(
                        "Binary records of 32 bytes, numbers only",
                        samples(data),
                        new SampleInputFormat(),
                        Sample.SIZE,
                        BinaryWorkload::sample,
                        Sample::checksum),
                compare(
                        "Binary records of 48 bytes, with text and a decimal",
                        trades(data),
                        new TradeInputFormat(),
                        Trade.SIZE,
                        BinaryWorkload::trade,
                        Trade::checksum));
    }

    private <R> Comparison<Long> compare(
            String title,
            Path file,
            InputFormat<?, R> ours,
            int size,
            Function<BytesWritable, R> byHand,
            ToLongFunction<R> checksum)
            throws IOException {
        Configuration defaults = new Configuration();
        // Hadoop's default of 4 KiB would slow the peer down.
        Configuration tuned = new Configuration();
        tuned.setInt("io.file.buffer.size", 128 << 10);
        FixedLengthInputFormat.setRecordLength(tuned, size);
        return new Comparison<>(title, () -> read(ours, Function.identity(), checksum, file, defaults))
                .peer(
                        "FixedLengthInputFormat and ByteBuffer",
                        () -> read(new FixedLengthInputFormat(), byHand, checksum, file, tuned))
                .bytes(Files.size(file))
                .withJmh();
    }

    private static Sample sample(BytesWritable bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes.getBytes());
        return new Sample(in.getLong(0), in.getLong(8), in.getInt(16), in.getFloat(20), in.getDouble(24));
    }

    private static Trade trade(BytesWritable bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes.getBytes());
        int length = SYMBOL_WIDTH;
        while (length > 0 && in.get(16 + length - 1) == 0) {
            length--;
        }
        String symbol = new String(in.array(), 16, length, UTF_8);
        return new Trade(
                in.getLong(0),
                in.getLong(8),
                symbol,
                in.getInt(28),
                BigDecimal.valueOf(in.getLong(32), 4),
                in.getLong(40));
    }

    private <V, R> long read(
            InputFormat<?, V> format, Function<V, R> build, ToLongFunction<R> checksum, Path file, Configuration conf)
            throws IOException, InterruptedException {
        FileSplit split =
                new FileSplit(new org.apache.hadoop.fs.Path(file.toUri()), 0, Files.size(file), new String[0]);
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        // A new array, as a store into an old one would charge the collector's barrier to every contender.
        Object[] recent = new Object[16];
        kept = recent;
        long sum = 0;
        try (RecordReader<?, V> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            for (int count = 0; reader.nextKeyValue(); count++) {
                R record = build.apply(reader.getCurrentValue());
                recent[count & (recent.length - 1)] = record;
                sum = sum * 31 + checksum.applyAsLong(record);
            }
        }
        return sum;
    }

    private static DataOutputStream create(Path file) throws IOException {
        return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    private static Path samples(Data data) {
        return data.dir().resolve("samples.bin");
    }

    private static Path trades(Data data) {
        return data.dir().resolve("trades.bin");
    }
}
