package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.PayloadDecoder;
import io.splitwright.runtime.format.scan.ProjectingDecoder;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.SplittableCursor;
import io.splitwright.runtime.format.sink.Backlog;
import io.splitwright.runtime.format.sink.FileSink;
import io.splitwright.runtime.format.sink.PartLayout;
import io.splitwright.runtime.format.sink.PayloadEncoder;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import io.splitwright.runtime.format.sink.Sealer;
import io.splitwright.runtime.format.source.Sources;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A framing and a binding, for files that hold many records.
 *
 * @param <T> the record type
 */
public final class SplittableLayout<T> implements FileLayout<T>, PartLayout<T> {
    private final FileShape shape;
    private final String extension;
    private final Frames<?> frames;
    private final Function<ReadContext, SplittableCursor.Parts<T>> reading;
    private final Function<ReadContext, ? extends RecordDecoder<T>> decoders;
    private final Function<Settings, ? extends RecordEncoder<T>> encoders;

    /** Takes the end of the names of the files that are written, such as {@code .csv}, or nothing. */
    public <D extends RecordDecoder<T>> SplittableLayout(
            FileShape shape,
            String extension,
            Frames<? super D> frames,
            Function<ReadContext, D> decoders,
            Function<Settings, ? extends RecordEncoder<T>> encoders) {
        this.shape = shape;
        this.extension = extension;
        this.frames = frames;
        this.decoders = decoders;
        this.encoders = encoders;
        this.reading = context -> {
            D decoder = decoders.apply(context);
            Supplier<Framer> framers = frames.newFramers(shape, decoder, context.settings());
            return new SplittableCursor.Parts<>(
                    framers, decoder, framers.get() instanceof Sealer sealer && sealer.framesArchives());
        };
    }

    /** The layout of a format that has one of this kind. */
    public static <T> SplittableLayout<T> of(FileLayout<T> layout) {
        return (SplittableLayout<T>) layout;
    }

    /** Whether a file's end is read before its records. */
    public boolean readsEndFirst() {
        return shape.margins().holdsTrailer();
    }

    @Override
    public String extension() {
        return extension;
    }

    @Override
    public Cursor<T> newCursor(Engine engine) {
        return new SplittableCursor<>(engine, shape, reading);
    }

    @Override
    public Cursor<Object> newCursor(Engine engine, Projection out) {
        return new SplittableCursor<>(engine, shape, context -> {
            SplittableCursor.Parts<T> parts = reading.apply(context);
            return new SplittableCursor.Parts<>(
                    parts.framers(), new ProjectingDecoder(context, parts.decoder(), out), parts.framesArchives());
        });
    }

    @Override
    public @Nullable FolderChoice<T> partitions(Settings settings) {
        return encoders.apply(settings).partitions();
    }

    @Override
    public Optional<String> whyNotCut(String location, Codecs codecs) {
        return new Sources(shape, codecs, false).whyNotCut(location);
    }

    /** A sink for one file, with codecs and converters of its own. */
    public FileSink<T> newSink(Settings settings) {
        return newSink(settings, encoders.apply(settings));
    }

    private FileSink<T> newSink(Settings settings, RecordEncoder<T> encoder) {
        return new FileSink<>(shape.under(settings), frames.newSealer(shape, settings), encoder);
    }

    @Override
    public Encoding<T> newEncoding(Settings settings) {
        RecordEncoder<T> encoder = encoders.apply(settings);
        RecordBuffer shared = new RecordBuffer(shape.bufferCharset());
        return new Encoding<>() {
            @Override
            public @Nullable FolderChoice<T> partitions() {
                return encoder.partitions();
            }

            @Override
            public Writer<T> open(String name, OutputStream file) throws IOException {
                FileSink<T> sink = newSink(settings, encoder);
                sink.open(name, file);
                return sink;
            }

            @Override
            public Writer<T> hold(String name, Backlog.Queue queue, LaterFile file) throws IOException {
                FileSink<T> sink = newSink(settings, encoder);
                sink.hold(name, queue, file, shared);
                return sink;
            }
        };
    }

    /** The binding alone, to write the payloads of another framing. */
    public RecordEncoder<T> newEncoder(Settings settings) {
        return new PayloadEncoder<>(settings, shape, encoders.apply(settings));
    }

    /** The binding alone, to read the payloads of another framing. */
    public RecordDecoder<T> newDecoder(ReadContext context) {
        return new PayloadDecoder<>(context, decoders.apply(context));
    }
}
