package io.splitwright.formattests.framed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.LineFramer;
import io.splitwright.runtime.frame.TextDecoder;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.split.InputPolicy;
import io.splitwright.runtime.splittable.SplittableInputFormat;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A framer may go back to bytes that have left its window, whatever the file's compression and charset. */
class RewindingTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "Shift_JIS"})
    void aSourceIsReadAgainFromItsStart(String name, @TempDir Path folder) throws Exception {
        Charset charset = Charset.forName(name);
        byte[] text = IntStream.range(0, 9_000)
                .mapToObj(i -> "写" + i)
                .collect(joining("\n"))
                .getBytes(charset);
        Bench bench = new Bench(folder);
        bench.conf.setInt(Bench.BUFFER, 512);
        FrameOptions options = FrameOptions.text(charset);
        List<String> expected = bench.read(new Lines(options, 0), bench.file("", text));

        assertThat(expected).hasSize(9_000);
        for (byte[] bytes : List.of(text, Wrapped.gzip(text), Wrapped.bzip2(text))) {
            for (long detour : new long[] {30_000, 1 << 20}) {
                assertThat(bench.read(new Lines(options, detour), bench.file("", bytes)))
                        .isEqualTo(expected);
            }
        }
    }

    /** Gives each line with its offset, after looking {@code detour} bytes ahead. */
    private static final class Lines extends SplittableInputFormat<String> {
        private final FrameOptions options;
        private final long detour;

        Lines(FrameOptions options, long detour) {
            super(InputPolicy.defaults(), options);
            this.options = options;
            this.detour = detour;
        }

        @Override
        public RecordReader<LongWritable, String> createRecordReader(InputSplit split, TaskAttemptContext context) {
            TextDecoder decoder = new TextDecoder(options);
            return new SplittableRecordReader<>(options, BadRecordPolicy.FAIL) {
                @Override
                protected Framer newFramer() {
                    return new Detouring(new LineFramer(options().bufferCharset()), detour);
                }

                @Override
                protected String decode(Window in) {
                    return offset() + " " + decoder.decode(in.bytes(), in.from(), in.to());
                }
            };
        }
    }

    private record Detouring(LineFramer lines, long detour) implements Framer {
        @Override
        public void readHeader(Window in) throws IOException {
            long start = in.offset();
            in.skip(detour);
            in.seek(start);
        }

        @Override
        public boolean scan(Window in) throws IOException {
            return lines.scan(in);
        }
    }
}
