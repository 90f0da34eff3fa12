package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.wholefile.FolderSink;
import io.splitwright.runtime.format.wholefile.WholeFileCursor;
import io.splitwright.runtime.format.wholefile.WholeFileDecoder;
import io.splitwright.runtime.format.wholefile.WholeFileEncoder;
import io.splitwright.runtime.format.wholefile.WholeFileOptions;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The layout in which each file is one record.
 *
 * @param <T> the record type
 */
public record WholeFiles<T>(
        WholeFileOptions options,
        Function<Settings, WholeFileDecoder<T>> decoders,
        Function<Settings, WholeFileEncoder<T>> encoders)
        implements FileLayout<T> {
    @Override
    public Cursor<T> newCursor(Engine engine) {
        return new WholeFileCursor<>(engine, options, decoders.apply(engine.settings()));
    }

    @Override
    public Cursor<Object> newCursor(Engine engine, Projection out) {
        WholeFileDecoder<T> decoder = decoders.apply(engine.settings());
        return new WholeFileCursor<>(
                engine, decoder.needsContent(out) ? options : options.streamed(), decoder.projecting(out));
    }

    @Override
    public @Nullable FolderChoice<T> partitions(Settings settings) {
        return encoders.apply(settings).partitions();
    }

    @Override
    public Optional<String> whyNotCut(String location, Codecs codecs) {
        return Optional.of("each file is one record");
    }

    /** If the format decompresses, a pattern for {@code a.md} also lists {@code a.md.gz}. */
    @Override
    public InputPolicy refine(InputPolicy declared) {
        InputPolicy policy = declared.wholeFiles().readsMembers(options.archives());
        return options.decompress() ? policy.decompressing() : policy;
    }

    /** A sink for one thread, with codecs of its own. */
    public FolderSink<T> newSink(Settings settings, Codecs codecs, Consumer<FormatCounter> leftOut) {
        return new FolderSink<>(encoders.apply(settings), options.decompress() ? codecs : null, leftOut);
    }
}
