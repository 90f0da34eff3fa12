package io.splitwright.benchmarks.lines;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads a log of lines with 4 to 24 words as strings, on one thread. One line in fifty has a word beyond ASCII. */
@AutoService(Workload.class)
public final class LinesWorkload implements Workload {
    private static final List<String> FOREIGN = List.of("Köln", "São", "東京", "Αθήνα");

    /** Each string is stored here, so that the compiler cannot leave out building it. */
    private final String[] recent = new String[16];

    @Override
    public String name() {
        return "lines";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (Writer out = Files.newBufferedWriter(file(data))) {
            for (int line = data.count(1_000_000, 1000); line > 0; line--) {
                out.write(Integer.toString(line));
                for (int word = 4 + random.nextInt(21); word > 0; word--) {
                    out.write(' ' + Integer.toString(random.nextInt() >>> (1 + random.nextInt(16)), 36));
                }
                out.write(random.nextInt(50) == 0 ? ' ' + FOREIGN.get(random.nextInt(FOREIGN.size())) + '\n' : "\n");
            }
        }
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
        Path file = file(data);
        Configuration defaults = new Configuration();
        // Hadoop's default of 4 KiB would slow the peer down.
        Configuration tuned = new Configuration();
        tuned.setInt("io.file.buffer.size", 128 << 10);
        return List.of(new Comparison<>(
                        "Lines as strings, one thread", () -> read(new LineInputFormat(), Line::text, file, defaults))
                .peer("TextInputFormat and toString", () -> read(new TextInputFormat(), Text::toString, file, tuned))
                .bytes(Files.size(file))
                .withJmh());
    }

    private <V> long read(InputFormat<?, V> format, Function<V, String> text, Path file, Configuration conf)
            throws IOException, InterruptedException {
        FileSplit split =
                new FileSplit(new org.apache.hadoop.fs.Path(file.toUri()), 0, Files.size(file), new String[0]);
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        long checksum = 0;
        try (RecordReader<?, V> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                String line = text.apply(reader.getCurrentValue());
                recent[line.length() % recent.length] = line;
                checksum = checksum * 31 + line.length() + line.charAt(line.length() - 1);
            }
        }
        return checksum;
    }

    private static Path file(Data data) {
        return data.dir().resolve("lines.log");
    }
}
