package io.splitwright.runtime.splittable;

import io.splitwright.runtime.compression.Decompression;
import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.TranscodedSource;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.InputFile;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Decides by a file's name how its bytes are reached, and so whether it can be cut. */
final class Sources {
    private final FrameOptions options;
    private final CompressionCodecFactory codecs;

    Sources(FrameOptions options, Configuration conf) {
        this.options = options;
        this.codecs = new CompressionCodecFactory(conf);
    }

    @Nullable
    CompressionCodec codecOf(Path file) {
        CompressionCodec codec = codecs.getCodec(file);
        // Older Hadoop versions do not know A.GZ.
        return codec != null ? codec : codecs.getCodec(new Path(file.toString().toLowerCase(Locale.ROOT)));
    }

    Optional<String> whyNotCut(Path file) {
        CompressionCodec codec = codecOf(file);
        if (codec == null) {
            return options.whyUncut();
        }
        if (!Decompression.isBzip2(codec)) {
            return Optional.of("a " + codec.getDefaultExtension() + " file can only be decompressed from its start");
        }
        return options.whyUncut()
                .or(() -> options.trueOffsets()
                        ? Optional.of("the format needs offsets from the start of the data, which bzip2 does not keep")
                        : Optional.empty());
    }

    /**
     * The bytes of a piece, or null if it owns none. Another planner may cut any file: one that can only be read from
     * its start then belongs to its first piece.
     */
    @Nullable
    ByteSource open(Piece piece, InputFile file, @Nullable CompressionCodec codec) throws IOException {
        if (!options.transcodes()) {
            if (codec == null) {
                return new FileSource(file, piece.start(), piece.end());
            }
            if (Decompression.isBzip2(codec) && !piece.isWholeFile()) {
                return Bzip2Source.open(file, piece, options.trueOffsets());
            }
        }
        if (!piece.startsFile()) {
            return null;
        }
        ByteSource whole = codec == null
                ? new FileSource(file, 0, Long.MAX_VALUE)
                : new StreamSource(Decompression.open(codec, file), file);
        return options.transcodes() ? new TranscodedSource(whole, options.charset()) : whole;
    }
}
