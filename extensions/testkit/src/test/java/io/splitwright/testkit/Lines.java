package io.splitwright.testkit;

import java.io.IOException;
import java.util.function.Function;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** A hand-written format over Hadoop's line reader, into which a test puts the mistake that it wants caught. */
class Lines<V> extends FileInputFormat<LongWritable, V> {
    /** Makes a value of a line, or drops the line by giving null. */
    interface Decoder<V> {
        V decode(String line, long offset, FileSplit split) throws IOException;
    }

    private final Decoder<V> decoder;

    Lines(Decoder<V> decoder) {
        this.decoder = decoder;
    }

    static <V> Lines<V> of(Function<String, V> decoder) {
        return new Lines<>((line, offset, split) -> decoder.apply(line));
    }

    @Override
    public RecordReader<LongWritable, V> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new RecordReader<>() {
            private final RecordReader<LongWritable, Text> lines = new LineRecordReader();
            private V value;

            @Override
            public void initialize(InputSplit given, TaskAttemptContext task) throws IOException, InterruptedException {
                lines.initialize(given, task);
            }

            @Override
            public boolean nextKeyValue() throws IOException, InterruptedException {
                value = null;
                while (value == null && lines.nextKeyValue()) {
                    value = decoder.decode(
                            lines.getCurrentValue().toString(), getCurrentKey().get(), (FileSplit) split);
                }
                return value != null;
            }

            @Override
            public LongWritable getCurrentKey() throws IOException, InterruptedException {
                return lines.getCurrentKey();
            }

            @Override
            public V getCurrentValue() {
                return value;
            }

            @Override
            public float getProgress() {
                return 0;
            }

            @Override
            public void close() throws IOException {
                lines.close();
            }
        };
    }
}
