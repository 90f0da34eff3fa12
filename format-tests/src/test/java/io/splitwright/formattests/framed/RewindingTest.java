package io.splitwright.formattests.framed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.layout.Frames;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.Sealer;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.hadoop.input.OffsetRecordReader;
import io.splitwright.runtime.hadoop.input.RecordInputFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
        FileShape options = FileShape.text(charset);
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
    private static final class Lines extends RecordInputFormat<LongWritable, String> {
        private final RecordFormat<String> format;

        Lines(FileShape shape, long detour) {
            this(format(shape, detour));
        }

        private Lines(RecordFormat<String> format) {
            super(format);
            this.format = format;
        }

        @Override
        public RecordReader<LongWritable, String> createRecordReader(InputSplit split, TaskAttemptContext context) {
            return new OffsetRecordReader<>(format) {};
        }
    }

    private static RecordFormat<String> format(FileShape shape, long detour) {
        TextDecoder text = new TextDecoder(shape);
        Function<ReadContext, RecordDecoder<String>> decoders = context -> new RecordDecoder<>(context) {
            @Override
            public String decode(Window in) {
                return offset() + " " + text.decode(in.bytes(), in.from(), in.to());
            }
        };
        Frames<Object> frames = new Frames<>() {
            @Override
            public Supplier<Framer> newFramers(FileShape used, Object decoder, Settings settings) {
                return () -> new Detouring(new LineFramer(used.bufferCharset()), detour);
            }

            @Override
            public Sealer newSealer(FileShape used, Settings settings) {
                return fail("nothing is written");
            }
        };
        return new RecordFormat<>(
                () -> fail("no schema is needed"),
                new SplittableLayout<String>(shape, "", frames, decoders, settings -> fail("nothing is written")),
                InputPolicy.defaults(),
                BadRecordPolicy.FAIL);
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
